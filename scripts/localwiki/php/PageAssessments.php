<?php
// A stand-in for the extension, which Debian lacks: {{#assessment:project|class|importance}},
// list=projects, list=projectpages and prop=pageassessments. Ratings are kept as a page property
// of the talk page.
$wgExtensionCredits['other']['assessments'] = [ 'name' => 'PageAssessments' ];
$wgExtensionMessagesFiles['AssessmentMagic'] = __DIR__ . '/magic.php';
$wgAPIListModules['projects'] = ProjectsStandIn::class;
$wgAPIListModules['projectpages'] = ProjectPagesStandIn::class;
$wgAPIPropModules['pageassessments'] = AssessmentsStandIn::class;
$wgPageAssessmentsSubprojects = true;

const ASSESSMENTS_LIMIT = [
	ApiBase::PARAM_DFLT => 10,
	ApiBase::PARAM_TYPE => 'limit',
	ApiBase::PARAM_MIN => 1,
	ApiBase::PARAM_MAX => ApiBase::LIMIT_BIG1,
	ApiBase::PARAM_MAX2 => ApiBase::LIMIT_BIG2,
];

$wgHooks['ParserFirstCallInit'][] = static function ( Parser $parser ) {
	$parser->setFunctionHook( 'assessment', static function ( $parser, $project, $class = '', $importance = '' ) {
		$output = $parser->getOutput();
		$ratings = json_decode( $output->getPageProperty( 'assessments' ) ?? '[]', true );
		$ratings[$project] = [ 'class' => $class, 'importance' => $importance ];
		$output->setPageProperty( 'assessments', json_encode( $ratings ) );
		return '';
	} );
};

/** Project name => page id => the row that list=projectpages gives. */
function assessedPages(): array {
	$rows = wfGetDB( DB_REPLICA )->query(
		"SELECT subject.page_id, subject.page_namespace, subject.page_title, pp_value
		FROM page_props JOIN page talk ON talk.page_id = pp_page
		JOIN page subject ON subject.page_title = talk.page_title
			AND subject.page_namespace = talk.page_namespace - 1
		WHERE pp_propname = 'assessments' AND talk.page_namespace % 2 = 1 ORDER BY subject.page_id"
	);
	$projects = [];
	foreach ( $rows as $row ) {
		foreach ( json_decode( $row->pp_value, true ) as $project => $rating ) {
			$projects[$project][$row->page_id] = [
				'pageid' => (int)$row->page_id,
				'ns' => (int)$row->page_namespace,
				'title' => Title::makeTitle( $row->page_namespace, $row->page_title )->getPrefixedText(),
				'assessment' => $rating,
			];
		}
	}
	ksort( $projects );
	return $projects;
}

class ProjectsStandIn extends ApiQueryBase {
	public function __construct( $query, $name ) {
		parent::__construct( $query, $name, 'pj' );
	}

	public function execute() {
		$all = $this->extractRequestParams()['subprojects'] ?? false;
		$names = array_filter(
			array_map( 'strval', array_keys( assessedPages() ) ),
			static fn ( $name ) => $all || !str_contains( $name, '/' )
		);
		$this->getResult()->addValue( 'query', 'projects', array_values( $names ) );
	}

	public function getAllowedParams() {
		return $GLOBALS['wgPageAssessmentsSubprojects'] ? [ 'subprojects' => false ] : [];
	}
}

class ProjectPagesStandIn extends ApiQueryGeneratorBase {
	public function __construct( $query, $name ) {
		parent::__construct( $query, $name, 'wpp' );
	}

	public function execute() {
		$assessments = $this->extractRequestParams()['assessments'];
		$projects = [ ApiResult::META_TYPE => 'assoc' ];
		foreach ( $this->batch() as [ $project, $page ] ) {
			$projects[$project][] = $assessments ? $page : array_slice( $page, 0, 3 );
		}
		$this->getResult()->addValue( 'query', 'projects', $projects );
	}

	public function executeGenerator( $pageSet ) {
		$pageSet->populateFromPageIDs( array_map( static fn ( $row ) => $row[1]['pageid'], $this->batch() ) );
	}

	private function batch(): array {
		$params = $this->extractRequestParams();
		$known = assessedPages();
		foreach ( array_diff( $params['projects'], array_keys( $known ) ) as $name ) {
			$this->addWarning( [ 'rawmessage', "Project name not recognized: $name." ], 'badproject' );
		}
		$from = array_map( 'intval', explode( '|', $params['continue'] ?? '0|0' ) );
		$batch = [];
		foreach ( array_keys( $known ) as $index => $project ) {
			foreach ( in_array( $project, $params['projects'] ) ? $known[$project] : [] as $id => $page ) {
				if ( [ $index + 1, $id ] < $from ) {
					continue;
				}
				if ( count( $batch ) === $params['limit'] ) {
					$this->setContinueEnumParameter( 'continue', ( $index + 1 ) . "|$id" );
					return $batch;
				}
				$batch[] = [ $project, $page ];
			}
		}
		return $batch;
	}

	public function getAllowedParams() {
		return [
			'assessments' => false,
			'projects' => [ self::PARAM_ISMULTI => true, self::PARAM_REQUIRED => true ],
			'limit' => ASSESSMENTS_LIMIT,
			'continue' => null,
		];
	}
}

class AssessmentsStandIn extends ApiQueryBase {
	public function __construct( $query, $name ) {
		parent::__construct( $query, $name, 'pa' );
	}

	public function execute() {
		$params = $this->extractRequestParams();
		$from = array_map( 'intval', explode( '|', $params['continue'] ?? '0|0' ) );
		$known = assessedPages();
		$ids = array_keys( $this->getPageSet()->getGoodPages() );
		sort( $ids );
		$count = 0;
		foreach ( $ids as $id ) {
			foreach ( array_keys( $known ) as $index => $project ) {
				$isWanted = $params['subprojects'] || !str_contains( $project, '/' );
				if ( !$isWanted || !isset( $known[$project][$id] ) || [ $id, $index + 1 ] < $from ) {
					continue;
				}
				if ( $count++ === $params['limit'] ) {
					$this->setContinueEnumParameter( 'continue', "$id|" . ( $index + 1 ) );
					return;
				}
				$path = [ 'query', 'pages', $id, 'pageassessments' ];
				$this->getResult()->addValue( $path, $project, $known[$project][$id]['assessment'] );
			}
		}
	}

	public function getAllowedParams() {
		return [ 'subprojects' => false, 'limit' => ASSESSMENTS_LIMIT, 'continue' => null ];
	}
}
