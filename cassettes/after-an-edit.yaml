interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&formatversion=2&maxlag=30&meta=siteinfo
  response:
    body:
      string: '{"batchcomplete": true, "query": {"general": {"mainpage": "Main Page",
        "base": "http://127.0.0.1:46015/w2/index.php?title=Main_Page", "sitename":
        "Wikipedia", "mainpageisdomainroot": false, "logo": "http://127.0.0.1:46015/resources/assets/change-your-logo.svg",
        "generator": "MediaWiki 1.39.17", "phpversion": "8.2.37", "phpsapi": "cli-server",
        "dbtype": "sqlite", "dbversion": "3.40.1", "imagewhitelistenabled": false,
        "langconversion": true, "linkconversion": true, "titleconversion": true, "linkprefixcharset":
        "", "linkprefix": "", "linktrail": "/^([a-z]+)(.*)$/sD", "legaltitlechars":
        " %!\"$&''()*,\\-.\\/0-9:;=?@A-Z\\\\^_`a-z~\\x80-\\xFF+", "invalidusernamechars":
        "@:>", "allunicodefixes": false, "fixarabicunicode": true, "fixmalayalamunicode":
        true, "case": "first-letter", "lang": "en", "fallback": [], "rtl": false,
        "fallback8bitEncoding": "windows-1252", "readonly": false, "writeapi": true,
        "maxarticlesize": 2097152, "timezone": "UTC", "timeoffset": 0, "articlepath":
        "/w2/index.php?title=$1", "scriptpath": "/w2", "script": "/w2/index.php",
        "variantarticlepath": false, "server": "http://127.0.0.1:46015", "servername":
        "127.0.0.1", "wikiid": "localwiki", "time": "2027-01-04T16:34:14Z", "misermode":
        false, "uploadsenabled": false, "maxuploadsize": 104857600, "minuploadchunksize":
        1024, "galleryoptions": {"imagesPerRow": 0, "imageWidth": 120, "imageHeight":
        120, "captionLength": true, "showBytes": true, "showDimensions": true, "mode":
        "traditional"}, "thumblimits": {"0": 120, "1": 150, "2": 180, "3": 200, "4":
        250, "5": 300}, "imagelimits": {"0": {"width": 320, "height": 240}, "1": {"width":
        640, "height": 480}, "2": {"width": 800, "height": 600}, "3": {"width": 1024,
        "height": 768}, "4": {"width": 1280, "height": 1024}, "5": {"width": 2560,
        "height": 2048}}, "favicon": "http://127.0.0.1:46015/favicon.ico", "centralidlookupprovider":
        "local", "allcentralidlookupproviders": ["local"], "interwikimagic": true,
        "magiclinks": {"ISBN": false, "PMID": false, "RFC": false}, "categorycollation":
        "uppercase", "nofollowlinks": true, "nofollownsexceptions": [], "nofollowdomainexceptions":
        ["mediawiki.org"], "externallinktarget": false, "citeresponsivereferences":
        true}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&formatversion=2&meta=tokens&type=csrf|login
  response:
    body:
      string: '{"batchcomplete": true, "query": {"tokens": {"csrftoken": "scrubbed",
        "logintoken": "scrubbed"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=login&format=json&lgname=QualityBot@wpq&maxlag=30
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&formatversion=2&meta=userinfo&uiprop=blockinfo|groups|hasmsg|ratelimits|rights
  response:
    body:
      string: '{"batchcomplete": true, "query": {"userinfo": {"id": 4, "name": "QualityBot",
        "messages": false, "groups": ["bot", "*", "user", "autoconfirmed"], "rights":
        ["bot", "autoconfirmed", "editsemiprotected", "nominornewtalk", "autopatrol",
        "suppressredirect", "apihighlimits", "writeapi", "read", "edit", "createpage",
        "createtalk", "abusefilter-view", "abusefilter-log", "move", "move-subpages",
        "move-rootuserpages", "move-categorypages", "minoredit", "purge", "applychangetags",
        "changetags", "editcontentmodel"], "ratelimits": {}}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&formatversion=2&meta=tokens&type=csrf|login
  response:
    body:
      string: '{"batchcomplete": true, "query": {"tokens": {"csrftoken": "scrubbed",
        "logintoken": "scrubbed"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&meta=siteinfo|userinfo&siprop=general|namespaces|namespacealiases|extensions&uiprop=groups|rights|blockinfo|editcount|registrationdate
  response:
    body:
      string: "{\"batchcomplete\": true, \"query\": {\"general\": {\"mainpage\": \"Main
        Page\", \"base\": \"http://127.0.0.1:46015/w2/index.php?title=Main_Page\",
        \"sitename\": \"Wikipedia\", \"mainpageisdomainroot\": false, \"logo\": \"http://127.0.0.1:46015/resources/assets/change-your-logo.svg\",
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
        \"http://127.0.0.1:46015\", \"servername\": \"127.0.0.1\", \"wikiid\": \"localwiki\",
        \"time\": \"2027-01-04T16:34:14Z\", \"misermode\": false, \"uploadsenabled\":
        false, \"maxuploadsize\": 104857600, \"minuploadchunksize\": 1024, \"galleryoptions\":
        {\"imagesPerRow\": 0, \"imageWidth\": 120, \"imageHeight\": 120, \"captionLength\":
        true, \"showBytes\": true, \"showDimensions\": true, \"mode\": \"traditional\"},
        \"thumblimits\": {\"0\": 120, \"1\": 150, \"2\": 180, \"3\": 200, \"4\": 250,
        \"5\": 300}, \"imagelimits\": {\"0\": {\"width\": 320, \"height\": 240}, \"1\":
        {\"width\": 640, \"height\": 480}, \"2\": {\"width\": 800, \"height\": 600},
        \"3\": {\"width\": 1024, \"height\": 768}, \"4\": {\"width\": 1280, \"height\":
        1024}, \"5\": {\"width\": 2560, \"height\": 2048}}, \"favicon\": \"http://127.0.0.1:46015/favicon.ico\",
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
        \"editcontentmodel\"], \"editcount\": 12, \"registrationdate\": \"2027-01-04T16:34:05Z\"}}}"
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=redirects&rdlimit=max&rdprop=title|fragment&redirects=1
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"ns": 4, "title": "Wikipedia:WikiProject
        countries", "missing": true}, {"pageid": 16, "ns": 4, "title": "Wikipedia:WikiProject
        Countries"}]}, "limits": {"redirects": 5000}}'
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
        "ltr", "touched": "2024-08-19T00:00:00Z", "lastrevid": 33, "length": 1452},
        {"pageid": 6, "ns": 0, "title": "Dravenholt", "contentmodel": "wikitext",
        "pagelanguage": "en", "pagelanguagehtmlcode": "en", "pagelanguagedir": "ltr",
        "touched": "2025-03-07T00:00:00Z", "lastrevid": 38, "length": 3893}, {"pageid":
        7, "ns": 0, "title": "Miravel", "contentmodel": "wikitext", "pagelanguage":
        "en", "pagelanguagehtmlcode": "en", "pagelanguagedir": "ltr", "touched": "2025-12-23T00:00:00Z",
        "lastrevid": 49, "length": 4540}, {"pageid": 8, "ns": 0, "title": "Sundhollow",
        "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2025-12-20T00:00:00Z", "lastrevid":
        56, "length": 2272}, {"pageid": 9, "ns": 0, "title": "Kessarine Republic",
        "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2025-06-15T00:00:00Z", "lastrevid":
        62, "length": 5793}, {"pageid": 10, "ns": 0, "title": "Norvath", "contentmodel":
        "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode": "en", "pagelanguagedir":
        "ltr", "touched": "2024-03-02T00:00:00Z", "lastrevid": 67, "length": 2218},
        {"pageid": 11, "ns": 0, "title": "Ilsabet Marrowind", "contentmodel": "wikitext",
        "pagelanguage": "en", "pagelanguagehtmlcode": "en", "pagelanguagedir": "ltr",
        "touched": "2025-06-05T00:00:00Z", "lastrevid": 70, "length": 953}, {"pageid":
        12, "ns": 0, "title": "Port Ellerine", "contentmodel": "wikitext", "pagelanguage":
        "en", "pagelanguagehtmlcode": "en", "pagelanguagedir": "ltr", "touched": "2025-12-29T00:00:00Z",
        "lastrevid": 74, "length": 1330}, {"pageid": 13, "ns": 0, "title": "Ulmeria",
        "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2027-01-04T16:34:14Z", "lastrevid":
        113, "length": 444}, {"pageid": 14, "ns": 0, "title": "Zephyrine Atoll", "contentmodel":
        "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode": "en", "pagelanguagedir":
        "ltr", "touched": "2025-09-23T00:00:00Z", "lastrevid": 80, "length": 1593},
        {"pageid": 15, "ns": 0, "title": "List of countries of the Halcyon Sea", "contentmodel":
        "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode": "en", "pagelanguagedir":
        "ltr", "touched": "2025-08-27T00:00:00Z", "lastrevid": 84, "length": 557}],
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=redirects&rdlimit=max&rdprop=title|fragment&redirects=1
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"ns": 4, "title": "Wikipedia:WikiProject
        countries", "missing": true}, {"pageid": 16, "ns": 4, "title": "Wikipedia:WikiProject
        Countries"}]}, "limits": {"redirects": 5000}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|timestamp|content&rvslots=main&titles=User:QualityBot/WikiProject+Countries/Quality+report/Ignore|User:QualityBot/WikiProject+countries/Quality+report/Ignore|Wikipedia:WikiProject+Countries/Quality+report/Ignore|Wikipedia:WikiProject+countries/Quality+report/Ignore
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"ns": 4, "title": "Wikipedia:WikiProject
        countries/Quality report/Ignore", "missing": true}, {"ns": 2, "title": "User:QualityBot/WikiProject
        countries/Quality report/Ignore", "missing": true}, {"ns": 2, "title": "User:QualityBot/WikiProject
        Countries/Quality report/Ignore", "missing": true}, {"pageid": 42, "ns": 4,
        "title": "Wikipedia:WikiProject Countries/Quality report/Ignore", "revisions":
        [{"revid": 111, "parentid": 0, "timestamp": "2027-01-04T16:34:13Z", "slots":
        {"main": {"contentmodel": "wikitext", "contentformat": "text/x-wiki", "content":
        "As saved"}}}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&ledir=newer&lelimit=max&lenamespace=0&leprop=ids|type|timestamp|details&lestart=1799080448&letype=delete&list=logevents&maxlag=30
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
        "title": "Ulmeria", "revisions": [{"revid": 113, "parentid": 77, "timestamp":
        "2027-01-04T16:34:14Z", "slots": {"main": {"contentmodel": "wikitext", "contentformat":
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=13&prop=revisions&rvdir=older&rvlimit=50&rvprop=ids|timestamp|user|userid|sha1|size|comment&rvstartid=113
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 13, "ns": 0,
        "title": "Ulmeria", "revisions": [{"revid": 113, "parentid": 77, "user": "Newcomer",
        "userid": 21, "timestamp": "2027-01-04T16:34:14Z", "size": 444, "sha1": "304f172531b6819c6f06de62721ae491b856a1b5",
        "comment": ""}, {"revid": 77, "parentid": 76, "user": "Example TidyBot", "userid":
        12, "timestamp": "2024-03-22T00:00:00Z", "size": 421, "sha1": "e21e5946c68d5b7c72140dba972950508113cfda",
        "comment": ""}, {"revid": 76, "parentid": 75, "user": "Example Patroller",
        "userid": 10, "timestamp": "2020-06-01T00:00:00Z", "size": 379, "sha1": "77a97ed09234d2ac8c5ab2446c418179ecd07abe",
        "comment": ""}, {"revid": 75, "parentid": 0, "user": "198.51.100.4", "anon":
        true, "userid": 0, "timestamp": "2020-05-22T00:00:00Z", "size": 361, "sha1":
        "c53236ddf3f7749de2df188b4cea43dd6393bac4", "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&palimit=max&prop=pageassessments&titles=Zephyrine+Atoll
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 14, "ns": 0,
        "title": "Zephyrine Atoll", "pageassessments": {"Countries": {"class": "",
        "importance": ""}}}]}, "limits": {"pageassessments": 5000}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=13&prop=revisions&rvdir=newer&rvlimit=700&rvprop=ids|timestamp|user|userid|sha1|size|comment&rvstartid=77
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 13, "ns": 0,
        "title": "Ulmeria", "revisions": [{"revid": 77, "parentid": 76, "user": "Example
        TidyBot", "userid": 12, "timestamp": "2024-03-22T00:00:00Z", "size": 421,
        "sha1": "e21e5946c68d5b7c72140dba972950508113cfda", "comment": ""}, {"revid":
        113, "parentid": 77, "user": "Newcomer", "userid": 21, "timestamp": "2027-01-04T16:34:14Z",
        "size": 444, "sha1": "304f172531b6819c6f06de62721ae491b856a1b5", "comment":
        ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&ledir=newer&lelimit=max&lenamespace=0&leprop=ids|type|timestamp|details&lestart=1799080448&letype=delete&list=logevents&maxlag=30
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&revids=2|3|4|7|8|14|15|16|17|18|21|23|26|28|36|39|40|41|42|47|49|50|53|56|57|58|59|60|61|63|68|72|79|81|82|83|84&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 2, "ns": 0,
        "title": "Veltrania", "revisions": [{"revid": 2, "parentid": 0, "user": "Example
        Cartographer", "userid": 5, "timestamp": "2015-04-29T00:00:00Z", "size": 1644,
        "sha1": "257a4149472148e9a29fbe142e00d68755f007d8", "comment": ""}, {"revid":
        3, "parentid": 2, "user": "Example Naturalist", "userid": 6, "timestamp":
        "2017-07-07T00:00:00Z", "size": 2978, "sha1": "e225c275ffbaff576694a1022c6cc2c99fdaced5",
        "comment": ""}, {"revid": 4, "parentid": 3, "user": "Example Economist", "userid":
        7, "timestamp": "2018-11-19T00:00:00Z", "size": 5598, "sha1": "5fc0205d6f9f115707109994a82d7665d68036b1",
        "comment": ""}, {"revid": 7, "parentid": 6, "user": "Example Historian", "userid":
        8, "timestamp": "2020-04-04T00:00:00Z", "size": 9659, "sha1": "e654e6620101e1d019eff346e7fd671256c88949",
        "comment": ""}, {"revid": 8, "parentid": 7, "user": "Example Linguist", "userid":
        9, "timestamp": "2021-01-27T00:00:00Z", "size": 12083, "sha1": "e523748ecdbd140fb341a735026fa84079aa5cb3",
        "comment": ""}]}, {"pageid": 3, "ns": 0, "title": "Tarsovay", "revisions":
        [{"revid": 14, "parentid": 0, "user": "Example Cartographer", "userid": 5,
        "timestamp": "2015-11-15T00:00:00Z", "size": 1075, "sha1": "690be6e664e657da178d039bc94e4da02e977d96",
        "comment": ""}, {"revid": 15, "parentid": 14, "user": "Example Naturalist",
        "userid": 6, "timestamp": "2017-10-15T00:00:00Z", "size": 1642, "sha1": "7f5c367eaa307936f52dafdf9ea0f3520e8b2d4a",
        "comment": ""}, {"revid": 16, "parentid": 15, "user": "Example Economist",
        "userid": 7, "timestamp": "2019-02-27T00:00:00Z", "size": 3019, "sha1": "f23e01f661fd19cc923b2b6c68800dd35803116e",
        "comment": ""}, {"revid": 17, "parentid": 16, "user": "Example Historian",
        "userid": 8, "timestamp": "2020-07-11T00:00:00Z", "size": 4925, "sha1": "b74b58961142faf06e049e11532500df28a8b254",
        "comment": ""}, {"revid": 18, "parentid": 17, "user": "Example Linguist",
        "userid": 9, "timestamp": "2021-05-07T00:00:00Z", "size": 5764, "sha1": "b5dd9dcca25b3ee2a7d659832c8c113bfc13ec9c",
        "comment": ""}]}, {"pageid": 4, "ns": 0, "title": "Ossmark", "revisions":
        [{"revid": 21, "parentid": 0, "user": "Example Cartographer", "userid": 5,
        "timestamp": "2016-02-23T00:00:00Z", "size": 805, "sha1": "692c807990da473eb0c9913ee6a105aa57124101",
        "comment": ""}, {"revid": 23, "parentid": 22, "user": "Example Linguist",
        "userid": 9, "timestamp": "2021-06-26T00:00:00Z", "size": 1523, "sha1": "3117a77d271d0559dcbbe2102d9caf2e7170da4f",
        "comment": ""}, {"revid": 26, "parentid": 25, "user": "Example Archivist",
        "userid": 13, "timestamp": "2025-09-03T00:00:00Z", "size": 4890, "sha1": "3e60a74ba02e0ea8877429a7964be37b12cf0f82",
        "comment": ""}]}, {"pageid": 5, "ns": 0, "title": "Quillon Islands", "revisions":
        [{"revid": 28, "parentid": 0, "user": "Example Cartographer", "userid": 5,
        "timestamp": "2016-06-02T00:00:00Z", "size": 547, "sha1": "1a9179cca598ce9e2b4153be3dc57b07cbe70965",
        "comment": ""}]}, {"pageid": 6, "ns": 0, "title": "Dravenholt", "revisions":
        [{"revid": 36, "parentid": 35, "user": "Example Forester", "userid": 15, "timestamp":
        "2022-06-14T00:00:00Z", "size": 3828, "sha1": "466c0a5f73285137f14698854e4260a5c913afb0",
        "comment": ""}]}, {"pageid": 7, "ns": 0, "title": "Miravel", "revisions":
        [{"revid": 39, "parentid": 0, "user": "Example Cartographer", "userid": 5,
        "timestamp": "2016-09-10T00:00:00Z", "size": 830, "sha1": "b18ab125eeded407c40115acfa782676f26b06f6",
        "comment": ""}, {"revid": 40, "parentid": 39, "user": "Example Economist",
        "userid": 7, "timestamp": "2019-06-07T00:00:00Z", "size": 2406, "sha1": "dee8c11c3e042a5744356ead53117b2e57812470",
        "comment": ""}, {"revid": 41, "parentid": 40, "user": "Example Historian",
        "userid": 8, "timestamp": "2019-12-24T00:00:00Z", "size": 3127, "sha1": "1e499878d5c65e2a92f655f75da0f5e0375278ad",
        "comment": ""}, {"revid": 42, "parentid": 41, "user": "Example Linguist",
        "userid": 9, "timestamp": "2021-08-15T00:00:00Z", "size": 3630, "sha1": "90f96f8821decbab05e8deef62ee497089b69826",
        "comment": ""}, {"revid": 47, "parentid": 46, "user": "Example Newcomer",
        "userid": 16, "timestamp": "2025-08-14T00:00:00Z", "size": 4420, "sha1": "9752e25132d5d178e2619d5200feeecf96b74aab",
        "comment": ""}, {"revid": 49, "parentid": 48, "user": "Example Copyeditor",
        "userid": 11, "timestamp": "2025-12-23T00:00:00Z", "size": 4540, "sha1": "6beaf9e455757764cd68d93b0b2f9ce1b0a8c73d",
        "comment": ""}]}, {"pageid": 8, "ns": 0, "title": "Sundhollow", "revisions":
        [{"revid": 50, "parentid": 0, "user": "Example Cartographer", "userid": 5,
        "timestamp": "2017-10-15T00:00:00Z", "size": 850, "sha1": "ebb8991e51d95bbf4f1e834d6c03eec4b6137586",
        "comment": ""}, {"revid": 53, "parentid": 52, "user": "Example Economist",
        "userid": 7, "timestamp": "2023-04-07T00:00:00Z", "size": 1860, "sha1": "992a73b69277b26e822e6cc7878f5dafd3ece86a",
        "comment": ""}, {"revid": 56, "parentid": 55, "user": "Example Historian",
        "userid": 8, "timestamp": "2025-12-20T00:00:00Z", "size": 2272, "sha1": "03bbdb9d50cde59032bcbfde18e7ae2a4595012a",
        "comment": ""}]}, {"pageid": 9, "ns": 0, "title": "Kessarine Republic", "revisions":
        [{"revid": 57, "parentid": 0, "user": "Example Cartographer", "userid": 5,
        "timestamp": "2018-01-23T00:00:00Z", "size": 821, "sha1": "7e3eb5e9a08489701459c3aa33290ff012299156",
        "comment": ""}, {"revid": 58, "parentid": 57, "user": "Example Historian",
        "userid": 8, "timestamp": "2024-07-10T00:00:00Z", "size": 2724, "sha1": "a8a9d9702bd2bef4d83d89524a2ed88028575faf",
        "comment": ""}, {"revid": 59, "parentid": 58, "user": "Example Naturalist",
        "userid": 6, "timestamp": "2024-09-18T00:00:00Z", "size": 3341, "sha1": "7613f2fe4f454aac07ecde58b0a2493b83b03990",
        "comment": ""}, {"revid": 60, "parentid": 59, "user": "Example Economist",
        "userid": 7, "timestamp": "2024-10-28T00:00:00Z", "size": 4950, "sha1": "bdea99bef2e59458cb7828bd88948e3a76773566",
        "comment": ""}, {"revid": 61, "parentid": 60, "user": "Example Linguist",
        "userid": 9, "timestamp": "2024-12-17T00:00:00Z", "size": 5750, "sha1": "b7021f66eaa2c2654de5d26ab0834db6d5d1a077",
        "comment": ""}]}, {"pageid": 10, "ns": 0, "title": "Norvath", "revisions":
        [{"revid": 63, "parentid": 0, "user": "Example Cartographer", "userid": 5,
        "timestamp": "2018-06-22T00:00:00Z", "size": 297, "sha1": "2b526f4bd040cf665ee7cfab852486279cb0e505",
        "comment": ""}]}, {"pageid": 11, "ns": 0, "title": "Ilsabet Marrowind", "revisions":
        [{"revid": 68, "parentid": 0, "user": "Example Economist", "userid": 7, "timestamp":
        "2022-04-22T00:00:00Z", "size": 709, "sha1": "750145109b711619a3fd6cf6b2f4ca868bd9ce89",
        "comment": ""}]}, {"pageid": 12, "ns": 0, "title": "Port Ellerine", "revisions":
        [{"revid": 72, "parentid": 71, "user": "Example Promoter", "userid": 17, "timestamp":
        "2023-08-06T00:00:00Z", "size": 1127, "sha1": "614bf5da0bb1c74bd7f4e4c7e4ce6b7bb66e85d0",
        "comment": ""}]}, {"pageid": 14, "ns": 0, "title": "Zephyrine Atoll", "revisions":
        [{"revid": 79, "parentid": 78, "user": "Example Voyager", "userid": 18, "timestamp":
        "2025-08-26T00:00:00Z", "size": 1550, "sha1": "e65357cd149faf943e994eb35fe7e513162a80c6",
        "comment": ""}]}, {"pageid": 15, "ns": 0, "title": "List of countries of the
        Halcyon Sea", "revisions": [{"revid": 81, "parentid": 0, "user": "Example
        Cartographer", "userid": 5, "timestamp": "2016-12-19T00:00:00Z", "size": 456,
        "sha1": "23121892c549a38e0f7b399c397569319b4c165f", "comment": ""}, {"revid":
        82, "parentid": 81, "user": "Example Forester", "userid": 15, "timestamp":
        "2022-06-21T00:00:00Z", "size": 515, "sha1": "bb4088ebf2ab3d844b6700023c5aff81f636e18c",
        "comment": ""}, {"revid": 83, "parentid": 82, "user": "Example Promoter",
        "userid": 17, "timestamp": "2023-08-15T00:00:00Z", "size": 535, "sha1": "1f8906e2fa5456b98b4541669b910c2eebf700b8",
        "comment": ""}, {"revid": 84, "parentid": 83, "user": "Example Voyager", "userid":
        18, "timestamp": "2025-08-27T00:00:00Z", "size": 557, "sha1": "dc3e160855daaaba8a7c8c8128c9f75035ed51cf",
        "comment": ""}]}]}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
version: 1
