<?php
// Shared by every wiki. Its LocalSettings.php sets $folder and $wgServer first.
$wgSitename = 'Wikipedia';
$wgScriptPath = '/' . basename( $folder );
$wgUsePathInfo = false;
$wgResourceBasePath = '';
$wgDBtype = 'sqlite';
$wgDBname = 'localwiki';
$wgSQLiteDataDir = $folder;
$sqlite = [
	'type' => 'sqlite',
	'dbDirectory' => $folder,
	'trxMode' => 'IMMEDIATE',
	'variables' => [ 'synchronous' => 'OFF' ],
];
$wgDBservers = [ $sqlite + [ 'dbname' => $wgDBname, 'host' => '', 'load' => 1, 'flags' => DBO_DEFAULT ] ];
$wgSecretKey = hash( 'sha256', $folder );
$wgEnableEmail = false;
$wgPingback = false;
$wgMaxArticleSize = 2048;
$wgAPIMaxResultSize = 12 * 1024 * 1024;
$wgNamespacesWithSubpages[NS_PROJECT] = true;

$wgCacheDirectory = dirname( $folder ) . '/cache';
$wgLocalisationCacheConf['store'] = 'array';
$wgMainCacheType = CACHE_NONE;
$wgParserCacheType = CACHE_NONE;
$wgMessageCacheType = CACHE_NONE;
$wgCompressRevisions = true;
$wgDisableSearchUpdate = true;
$wgJobRunRate = 0;
// Sessions have their own file: they must work while the wiki is read-only.
$wgObjectCaches[CACHE_DB] = [
	'class' => SqlBagOStuff::class,
	'server' => $sqlite + [ 'dbname' => 'wikicache', 'tablePrefix' => '', 'flags' => 0 ],
];
$wgObjectCaches['db-replicated'] = $wgObjectCaches[CACHE_DB];
$wgSessionCacheType = CACHE_DB;

// Nothing here is worth guarding, and tests make many accounts and edits.
$wgPasswordConfig['pbkdf2']['cost'] = '1';
$wgPasswordAttemptThrottle = [];
$wgRateLimits = [];
$wgShowExceptionDetails = true;
foreach ( [ 'deleterevision', 'mergehistory', 'suppressrevision', 'renameuser' ] as $right ) {
	$wgGroupPermissions['sysop'][$right] = true;
}

wfLoadSkin( 'Vector' );
$wgDefaultSkin = 'vector';
wfLoadExtensions( [ 'Cite', 'ParserFunctions', 'SpamBlacklist', 'AbuseFilter' ] );
// By default SpamBlacklist downloads Wikimedia's list.
$wgBlacklistSettings = [ 'spam' => [ 'files' => [] ], 'email' => [ 'files' => [] ] ];

// Imported authors get accounts, so that they are registered editors as on their own wiki.
$wgHooks['ImportHandleUnknownUser'][] = static function ( $name ) {
	return !User::createNew( $name );
};

require __DIR__ . '/PageAssessments.php';
require __DIR__ . '/PageViewInfo.php';
