<?php
// A stand-in for the extension, which Debian lacks. Like it, this answers for five titles a request
// and has no figure yet for the last day. Views a day are invented: the title's CRC-32 modulo 1000.
// Titles in $wgFailingViews have no figures, and a reply that holds only those is an error.
$wgFailingViews = [];
$wgExtensionCredits['other']['views'] = [ 'name' => 'PageViewInfo' ];
$wgAPIPropModules['pageviews'] = PageViewsStandIn::class;

class PageViewsStandIn extends ApiQueryBase {
	public function __construct( $query, $name ) {
		parent::__construct( $query, $name, 'pvip' );
	}

	public function execute() {
		$params = $this->extractRequestParams();
		$titles = array_map( static fn ( $title ) => $title->getPrefixedDBkey(), $this->getPageSet()->getGoodTitles() );
		asort( $titles, SORT_STRING );
		$titles = array_filter( $titles, static fn ( $title ) => strcmp( $title, $params['continue'] ?? '' ) >= 0 );
		$failing = $GLOBALS['wgFailingViews'];
		if ( $titles && !array_diff( array_slice( $titles, 0, 5 ), $failing ) ) {
			$this->dieWithError( 'apierror-unknownerror-nocode', 'pvi-cached-error-title' );
		}
		$answered = 0;
		foreach ( $titles as $id => $title ) {
			if ( $answered++ === 5 ) {
				$this->setContinueEnumParameter( 'continue', $title );
				return;
			}
			$views = [];
			for ( $ago = $params['days']; $ago > 0; $ago-- ) {
				$views[gmdate( 'Y-m-d', time() - 86400 * $ago )] = $ago > 1 && !in_array( $title, $failing ) ? crc32( $title ) % 1000 : null;
			}
			$this->getResult()->addValue( [ 'query', 'pages', $id ], 'pageviews', $views );
		}
	}

	public function getAllowedParams() {
		return [
			'days' => [ self::PARAM_DFLT => 60, self::PARAM_TYPE => 'integer' ],
			'continue' => null,
		];
	}
}
