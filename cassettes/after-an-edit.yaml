interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&formatversion=2&meta=tokens&type=login
  response:
    body:
      string: '{"batchcomplete": true, "query": {"tokens": {"logintoken": "scrubbed"}}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/wiki/api.php?action=login&format=json&formatversion=2&lgname=QualityBot@wpq
  response:
    body:
      string: '{"login": {"result": "Success", "lguserid": 4, "lgusername": "QualityBot"}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&meta=siteinfo|userinfo&siprop=general|namespaces|namespacealiases|extensions&uiprop=groups|rights|blockinfo
  response:
    body:
      string: "{\"batchcomplete\": true, \"query\": {\"general\": {\"mainpage\": \"Main
        Page\", \"base\": \"http://127.0.0.1:38709/w2/index.php?title=Main_Page\",
        \"sitename\": \"Wikipedia\", \"mainpageisdomainroot\": false, \"logo\": \"http://127.0.0.1:38709/resources/assets/change-your-logo.svg\",
        \"generator\": \"MediaWiki 1.39.17\", \"phpversion\": \"8.2.37\", \"phpsapi\":
        \"cli-server\", \"dbtype\": \"sqlite\", \"dbversion\": \"3.40.1\", \"imagewhitelistenabled\":
        false, \"langconversion\": true, \"linkconversion\": true, \"titleconversion\":
        true, \"linkprefixcharset\": \"\", \"linkprefix\": \"\", \"linktrail\": \"/^([a-z]+)(.*)$/sD\",
        \"legaltitlechars\": \" %!\\\"$&'()*,\\\\-.\\\\/0-9:;=?@A-Z\\\\\\\\^_`a-z~\\\\x80-\\\\xFF+\",
        \"invalidusernamechars\": \"@:>\", \"allunicodefixes\": false, \"fixarabicunicode\":
        true, \"fixmalayalamunicode\": true, \"case\": \"first-letter\", \"lang\":
        \"en\", \"fallback\": [], \"rtl\": false, \"fallback8bitEncoding\": \"windows-1252\",
        \"readonly\": false, \"writeapi\": true, \"maxarticlesize\": 2097152, \"timezone\":
        \"UTC\", \"timeoffset\": 0, \"articlepath\": \"/w2/index.php?title=$1\", \"scriptpath\":
        \"/w2\", \"script\": \"/w2/index.php\", \"variantarticlepath\": false, \"server\":
        \"http://127.0.0.1:38709\", \"servername\": \"127.0.0.1\", \"wikiid\": \"localwiki\",
        \"time\": \"2027-01-02T19:18:50Z\", \"misermode\": false, \"uploadsenabled\":
        false, \"maxuploadsize\": 104857600, \"minuploadchunksize\": 1024, \"galleryoptions\":
        {\"imagesPerRow\": 0, \"imageWidth\": 120, \"imageHeight\": 120, \"captionLength\":
        true, \"showBytes\": true, \"showDimensions\": true, \"mode\": \"traditional\"},
        \"thumblimits\": {\"0\": 120, \"1\": 150, \"2\": 180, \"3\": 200, \"4\": 250,
        \"5\": 300}, \"imagelimits\": {\"0\": {\"width\": 320, \"height\": 240}, \"1\":
        {\"width\": 640, \"height\": 480}, \"2\": {\"width\": 800, \"height\": 600},
        \"3\": {\"width\": 1024, \"height\": 768}, \"4\": {\"width\": 1280, \"height\":
        1024}, \"5\": {\"width\": 2560, \"height\": 2048}}, \"favicon\": \"http://127.0.0.1:38709/favicon.ico\",
        \"centralidlookupprovider\": \"local\", \"allcentralidlookupproviders\": [\"local\"],
        \"interwikimagic\": true, \"magiclinks\": {\"ISBN\": false, \"PMID\": false,
        \"RFC\": false}, \"categorycollation\": \"uppercase\", \"nofollowlinks\":
        true, \"nofollownsexceptions\": [], \"nofollowdomainexceptions\": [\"mediawiki.org\"],
        \"externallinktarget\": false, \"citeresponsivereferences\": true}, \"namespaces\":
        {\"-2\": {\"id\": -2, \"case\": \"first-letter\", \"name\": \"Media\", \"subpages\":
        false, \"canonical\": \"Media\", \"content\": false, \"nonincludable\": false},
        \"-1\": {\"id\": -1, \"case\": \"first-letter\", \"name\": \"Special\", \"subpages\":
        false, \"canonical\": \"Special\", \"content\": false, \"nonincludable\":
        false}, \"0\": {\"id\": 0, \"case\": \"first-letter\", \"name\": \"\", \"subpages\":
        false, \"content\": true, \"nonincludable\": false}, \"1\": {\"id\": 1, \"case\":
        \"first-letter\", \"name\": \"Talk\", \"subpages\": true, \"canonical\": \"Talk\",
        \"content\": false, \"nonincludable\": false}, \"2\": {\"id\": 2, \"case\":
        \"first-letter\", \"name\": \"User\", \"subpages\": true, \"canonical\": \"User\",
        \"content\": false, \"nonincludable\": false}, \"3\": {\"id\": 3, \"case\":
        \"first-letter\", \"name\": \"User talk\", \"subpages\": true, \"canonical\":
        \"User talk\", \"content\": false, \"nonincludable\": false}, \"4\": {\"id\":
        4, \"case\": \"first-letter\", \"name\": \"Wikipedia\", \"subpages\": true,
        \"canonical\": \"Project\", \"content\": false, \"nonincludable\": false},
        \"5\": {\"id\": 5, \"case\": \"first-letter\", \"name\": \"Wikipedia talk\",
        \"subpages\": true, \"canonical\": \"Project talk\", \"content\": false, \"nonincludable\":
        false}, \"6\": {\"id\": 6, \"case\": \"first-letter\", \"name\": \"File\",
        \"subpages\": false, \"canonical\": \"File\", \"content\": false, \"nonincludable\":
        false}, \"7\": {\"id\": 7, \"case\": \"first-letter\", \"name\": \"File talk\",
        \"subpages\": true, \"canonical\": \"File talk\", \"content\": false, \"nonincludable\":
        false}, \"8\": {\"id\": 8, \"case\": \"first-letter\", \"name\": \"MediaWiki\",
        \"subpages\": true, \"canonical\": \"MediaWiki\", \"content\": false, \"nonincludable\":
        false, \"namespaceprotection\": \"editinterface\"}, \"9\": {\"id\": 9, \"case\":
        \"first-letter\", \"name\": \"MediaWiki talk\", \"subpages\": true, \"canonical\":
        \"MediaWiki talk\", \"content\": false, \"nonincludable\": false}, \"10\":
        {\"id\": 10, \"case\": \"first-letter\", \"name\": \"Template\", \"subpages\":
        true, \"canonical\": \"Template\", \"content\": false, \"nonincludable\":
        false}, \"11\": {\"id\": 11, \"case\": \"first-letter\", \"name\": \"Template
        talk\", \"subpages\": true, \"canonical\": \"Template talk\", \"content\":
        false, \"nonincludable\": false}, \"12\": {\"id\": 12, \"case\": \"first-letter\",
        \"name\": \"Help\", \"subpages\": true, \"canonical\": \"Help\", \"content\":
        false, \"nonincludable\": false}, \"13\": {\"id\": 13, \"case\": \"first-letter\",
        \"name\": \"Help talk\", \"subpages\": true, \"canonical\": \"Help talk\",
        \"content\": false, \"nonincludable\": false}, \"14\": {\"id\": 14, \"case\":
        \"first-letter\", \"name\": \"Category\", \"subpages\": false, \"canonical\":
        \"Category\", \"content\": false, \"nonincludable\": false}, \"15\": {\"id\":
        15, \"case\": \"first-letter\", \"name\": \"Category talk\", \"subpages\":
        true, \"canonical\": \"Category talk\", \"content\": false, \"nonincludable\":
        false}}, \"namespacealiases\": [{\"id\": 6, \"alias\": \"Image\"}, {\"id\":
        7, \"alias\": \"Image talk\"}], \"extensions\": [{\"type\": \"other\", \"name\":
        \"PageAssessments\"}, {\"type\": \"other\", \"name\": \"PageViewInfo\"}, {\"type\":
        \"skin\", \"name\": \"Vector\", \"namemsg\": \"vector-specialversion-name\",
        \"descriptionmsg\": \"vector-skin-desc\", \"author\": \"[https://www.mediawiki.org/wiki/Readers/Web/Team
        Readers Web Team], Trevor Parscal, Roan Kattouw, Alex Hollender, Bernard Wang,
        Clare Ming, Jan Drewniak, Jon Robson, Nick Ray, Sam Smith, Stephen Niedzielski,
        Volker E.\", \"url\": \"https://www.mediawiki.org/wiki/Skin:Vector\", \"version\":
        \"1.0.0\", \"license-name\": \"GPL-2.0-or-later\", \"license\": \"/w2/index.php?title=Special:Version/License/Vector\"},
        {\"type\": \"parserhook\", \"name\": \"Cite\", \"descriptionmsg\": \"cite-desc\",
        \"author\": \"\xC6var Arnfj\xF6r\xF0 Bjarmason, Andrew Garrett, Brion Vibber,
        Ed Sanders, Marius Hoch, Steve Sanbeg, Trevor Parscal, ...\", \"url\": \"https://www.mediawiki.org/wiki/Extension:Cite\",
        \"license-name\": \"GPL-2.0-or-later\", \"license\": \"/w2/index.php?title=Special:Version/License/Cite\",
        \"credits\": \"/w2/index.php?title=Special:Version/Credits/Cite\"}, {\"type\":
        \"parserhook\", \"name\": \"ParserFunctions\", \"descriptionmsg\": \"pfunc_desc\",
        \"author\": \"Tim Starling, Robert Rohde, Ross McClure, Juraj Simlovic\",
        \"url\": \"https://www.mediawiki.org/wiki/Extension:ParserFunctions\", \"version\":
        \"1.6.1\", \"license-name\": \"GPL-2.0-or-later\", \"license\": \"/w2/index.php?title=Special:Version/License/ParserFunctions\"},
        {\"type\": \"antispam\", \"name\": \"SpamBlacklist\", \"descriptionmsg\":
        \"spam-blacklist-desc\", \"author\": \"Tim Starling, John Du Hart, Daniel
        Kinzler\", \"url\": \"https://www.mediawiki.org/wiki/Extension:SpamBlacklist\",
        \"license-name\": \"GPL-2.0-or-later\", \"license\": \"/w2/index.php?title=Special:Version/License/SpamBlacklist\"},
        {\"type\": \"antispam\", \"name\": \"Abuse Filter\", \"descriptionmsg\": \"abusefilter-desc\",
        \"author\": \"Andrew Garrett, [https://www.mediawiki.org/wiki/User:Daimona_Eaytoy
        Daimona Eaytoy], Marius Hoch, River Tarnell, Victor Vasiliev\", \"url\": \"https://www.mediawiki.org/wiki/Extension:AbuseFilter\",
        \"license-name\": \"GPL-2.0-or-later\", \"license\": \"/w2/index.php?title=Special:Version/License/Abuse_Filter\"}],
        \"userinfo\": {\"id\": 4, \"name\": \"QualityBot\", \"groups\": [\"bot\",
        \"*\", \"user\", \"autoconfirmed\"], \"rights\": [\"bot\", \"autoconfirmed\",
        \"editsemiprotected\", \"nominornewtalk\", \"autopatrol\", \"suppressredirect\",
        \"apihighlimits\", \"writeapi\", \"read\", \"edit\", \"createpage\", \"createtalk\",
        \"abusefilter-view\", \"abusefilter-log\", \"move\", \"move-subpages\", \"move-rootuserpages\",
        \"move-categorypages\", \"minoredit\", \"purge\", \"applychangetags\", \"changetags\",
        \"editcontentmodel\"]}}}"
    headers:
      Content-Type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&redirects=1&titles=Wikipedia:WikiProject+Countries|Wikipedia:WikiProject+countries
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"ns": 4, "title": "Wikipedia:WikiProject
        countries", "missing": true}, {"pageid": 16, "ns": 4, "title": "Wikipedia:WikiProject
        Countries"}]}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&list=projects&maxlag=30&pjsubprojects=1
  response:
    body:
      string: '{"batchcomplete": true, "query": {"projects": ["Countries"]}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&generator=projectpages&gwpplimit=max&gwppprojects=Countries&list=projectpages&maxlag=30&prop=info&wppassessments=1&wpplimit=max&wppprojects=Countries
  response:
    body:
      string: '{"batchcomplete": true, "limits": {"projectpages": 5000}, "query":
        {"pages": [{"pageid": 2, "ns": 0, "title": "Veltrania", "contentmodel": "wikitext",
        "pagelanguage": "en", "pagelanguagehtmlcode": "en", "pagelanguagedir": "ltr",
        "touched": "2025-10-03T00:00:00Z", "lastrevid": 13, "length": 12169}, {"pageid":
        3, "ns": 0, "title": "Tarsovay", "contentmodel": "wikitext", "pagelanguage":
        "en", "pagelanguagehtmlcode": "en", "pagelanguagedir": "ltr", "touched": "2024-11-27T00:00:00Z",
        "lastrevid": 20, "length": 5829}, {"pageid": 4, "ns": 0, "title": "Ossmark",
        "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2025-11-02T00:00:00Z", "lastrevid":
        27, "length": 4932}, {"pageid": 5, "ns": 0, "title": "Quillon Islands", "contentmodel":
        "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode": "en", "pagelanguagedir":
        "ltr", "touched": "2024-08-19T00:00:00Z", "lastrevid": 33, "length": 1395},
        {"pageid": 6, "ns": 0, "title": "Dravenholt", "contentmodel": "wikitext",
        "pagelanguage": "en", "pagelanguagehtmlcode": "en", "pagelanguagedir": "ltr",
        "touched": "2025-03-07T00:00:00Z", "lastrevid": 38, "length": 3893}, {"pageid":
        7, "ns": 0, "title": "Miravel", "contentmodel": "wikitext", "pagelanguage":
        "en", "pagelanguagehtmlcode": "en", "pagelanguagedir": "ltr", "touched": "2025-12-12T00:00:00Z",
        "lastrevid": 48, "length": 4096}, {"pageid": 8, "ns": 0, "title": "Sundhollow",
        "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2024-08-29T00:00:00Z", "lastrevid":
        53, "length": 2057}, {"pageid": 9, "ns": 0, "title": "Kessarine Republic",
        "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2025-06-15T00:00:00Z", "lastrevid":
        59, "length": 5793}, {"pageid": 10, "ns": 0, "title": "Norvath", "contentmodel":
        "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode": "en", "pagelanguagedir":
        "ltr", "touched": "2024-03-02T00:00:00Z", "lastrevid": 64, "length": 2218},
        {"pageid": 11, "ns": 0, "title": "Ilsabet Marrowind", "contentmodel": "wikitext",
        "pagelanguage": "en", "pagelanguagehtmlcode": "en", "pagelanguagedir": "ltr",
        "touched": "2025-06-05T00:00:00Z", "lastrevid": 67, "length": 953}, {"pageid":
        12, "ns": 0, "title": "Port Ellerine", "contentmodel": "wikitext", "pagelanguage":
        "en", "pagelanguagehtmlcode": "en", "pagelanguagedir": "ltr", "touched": "2025-12-29T00:00:00Z",
        "lastrevid": 71, "length": 1134}, {"pageid": 13, "ns": 0, "title": "Ulmeria",
        "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2027-01-02T19:18:50Z", "lastrevid":
        104, "length": 444}, {"pageid": 14, "ns": 0, "title": "Zephyrine Atoll", "contentmodel":
        "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode": "en", "pagelanguagedir":
        "ltr", "touched": "2025-09-23T00:00:00Z", "lastrevid": 77, "length": 1593},
        {"pageid": 15, "ns": 0, "title": "List of countries of the Halcyon Sea", "contentmodel":
        "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode": "en", "pagelanguagedir":
        "ltr", "touched": "2025-08-27T00:00:00Z", "lastrevid": 81, "length": 557}],
        "projects": {"Countries": [{"pageid": 2, "ns": 0, "title": "Veltrania", "assessment":
        {"class": "FA", "importance": "Top"}}, {"pageid": 3, "ns": 0, "title": "Tarsovay",
        "assessment": {"class": "A", "importance": "High"}}, {"pageid": 4, "ns": 0,
        "title": "Ossmark", "assessment": {"class": "GA", "importance": "High"}},
        {"pageid": 5, "ns": 0, "title": "Quillon Islands", "assessment": {"class":
        "GA", "importance": "Mid"}}, {"pageid": 6, "ns": 0, "title": "Dravenholt",
        "assessment": {"class": "B", "importance": "Mid"}}, {"pageid": 7, "ns": 0,
        "title": "Miravel", "assessment": {"class": "B", "importance": "Top"}}, {"pageid":
        8, "ns": 0, "title": "Sundhollow", "assessment": {"class": "C", "importance":
        "High"}}, {"pageid": 9, "ns": 0, "title": "Kessarine Republic", "assessment":
        {"class": "Stub", "importance": "Mid"}}, {"pageid": 10, "ns": 0, "title":
        "Norvath", "assessment": {"class": "Start", "importance": "High"}}, {"pageid":
        11, "ns": 0, "title": "Ilsabet Marrowind", "assessment": {"class": "Start",
        "importance": "Low"}}, {"pageid": 12, "ns": 0, "title": "Port Ellerine", "assessment":
        {"class": "Start", "importance": "Low"}}, {"pageid": 13, "ns": 0, "title":
        "Ulmeria", "assessment": {"class": "Stub", "importance": "Mid"}}, {"pageid":
        14, "ns": 0, "title": "Zephyrine Atoll", "assessment": {"class": "", "importance":
        ""}}, {"pageid": 15, "ns": 0, "title": "List of countries of the Halcyon Sea",
        "assessment": {"class": "List", "importance": "Mid"}}]}}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|timestamp|content&rvslots=main&titles=User:QualityBot/WikiProject+Countries/Quality+report/Ignore|Wikipedia:WikiProject+Countries/Quality+report/Ignore
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"ns": 4, "title": "Wikipedia:WikiProject
        Countries/Quality report/Ignore", "missing": true}, {"ns": 2, "title": "User:QualityBot/WikiProject
        Countries/Quality report/Ignore", "missing": true}]}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&ledir=newer&lelimit=max&lenamespace=0&leprop=ids|type|timestamp|details&lestart=1798917528&letype=delete&list=logevents&maxlag=30
  response:
    body:
      string: '{"batchcomplete": true, "limits": {"logevents": 5000}, "query": {"logevents":
        []}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=13&prop=revisions&rvprop=ids|timestamp|content&rvslots=main
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 13, "ns": 0,
        "title": "Ulmeria", "revisions": [{"revid": 104, "parentid": 74, "timestamp":
        "2027-01-02T19:18:50Z", "slots": {"main": {"contentmodel": "wikitext", "contentformat":
        "text/x-wiki", "content": "Fresh words lead here. ''''''Ulmeria'''''' is an
        invented principality in the hills between [[Dravenholt]] and [[Tarsovay]].
        It consists of one town and eleven villages, and has been ruled by the same
        family since 1302. Its people keep bees and grow plums, from which they make
        a strong brandy. The country has no army, no railway and no prison.\n\n{{Country-stub}}\n[[Category:Countries
        of the Halcyon Sea]]\n[[Category:Invented demonstration articles]]"}}}]}]}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=13&prop=revisions&rvdir=newer&rvlimit=max&rvprop=ids|timestamp|user|userid|sha1|size&rvstartid=74
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 13, "ns": 0,
        "title": "Ulmeria", "revisions": [{"revid": 74, "parentid": 73, "user": "Example
        TidyBot", "userid": 12, "timestamp": "2024-03-22T00:00:00Z", "size": 421,
        "sha1": "e21e5946c68d5b7c72140dba972950508113cfda"}, {"revid": 104, "parentid":
        74, "user": "Newcomer", "userid": 21, "timestamp": "2027-01-02T19:18:50Z",
        "size": 444, "sha1": "304f172531b6819c6f06de62721ae491b856a1b5"}]}]}, "limits":
        {"revisions": 5000}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
version: 1
