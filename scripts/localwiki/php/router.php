<?php
// One server holds many wikis, so that they share compiled code: /NAME/api.php is folder NAME.
$path = parse_url( $_SERVER['REQUEST_URI'], PHP_URL_PATH );
if ( !preg_match( '#^/(\w+)/(api|index|load)\.php$#', $path, $match ) ) {
	return false;
}
$_SERVER['SCRIPT_NAME'] = $_SERVER['PHP_SELF'] = $path;
define( 'MW_CONFIG_FILE', getenv( 'LOCALWIKI_HOME' ) . "/$match[1]/LocalSettings.php" );
chdir( $_SERVER['DOCUMENT_ROOT'] );
require "./$match[2].php";
