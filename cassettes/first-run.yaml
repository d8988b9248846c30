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
        "127.0.0.1", "wikiid": "localwiki", "time": "2027-01-04T16:34:08Z", "misermode":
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
        \"time\": \"2027-01-04T16:34:08Z\", \"misermode\": false, \"uploadsenabled\":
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
        \"editcontentmodel\"], \"editcount\": 0, \"registrationdate\": \"2027-01-04T16:34:05Z\"}}}"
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
        "en", "pagelanguagedir": "ltr", "touched": "2024-03-22T00:00:00Z", "lastrevid":
        77, "length": 421}, {"pageid": 14, "ns": 0, "title": "Zephyrine Atoll", "contentmodel":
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
        countries/Quality report/Ignore", "missing": true}, {"ns": 4, "title": "Wikipedia:WikiProject
        Countries/Quality report/Ignore", "missing": true}, {"ns": 2, "title": "User:QualityBot/WikiProject
        countries/Quality report/Ignore", "missing": true}, {"ns": 2, "title": "User:QualityBot/WikiProject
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=redirects&rdlimit=max&rdnamespace=10&redirects=1
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"ns": 10, "title": "Template:Update
        inline", "missing": true}, {"ns": 10, "title": "Template:Update", "missing":
        true}, {"ns": 10, "title": "Template:Unreliable sources", "missing": true},
        {"ns": 10, "title": "Template:Unreferenced section", "missing": true}, {"ns":
        10, "title": "Template:Unreferenced", "missing": true}, {"ns": 10, "title":
        "Template:Underlinked", "missing": true}, {"ns": 10, "title": "Template:Sections",
        "missing": true}, {"ns": 10, "title": "Template:Promotional", "missing": true},
        {"ns": 10, "title": "Template:Peacock inline", "missing": true}, {"ns": 10,
        "title": "Template:Original research inline", "missing": true}, {"ns": 10,
        "title": "Template:Original research", "missing": true}, {"ns": 10, "title":
        "Template:One source", "missing": true}, {"ns": 10, "title": "Template:No
        footnotes", "missing": true}, {"ns": 10, "title": "Template:More footnotes
        needed", "missing": true}, {"ns": 10, "title": "Template:More citations needed
        section", "missing": true}, {"ns": 10, "title": "Template:More citations needed",
        "missing": true}, {"ns": 10, "title": "Template:Lead too short", "missing":
        true}, {"ns": 10, "title": "Template:Lead missing", "missing": true}, {"ns":
        10, "title": "Template:Failed verification", "missing": true}, {"ns": 10,
        "title": "Template:Dubious", "missing": true}, {"ns": 10, "title": "Template:Dead
        link", "missing": true}, {"ns": 10, "title": "Template:Cleanup bare URLs",
        "missing": true}, {"ns": 10, "title": "Template:Citation needed", "missing":
        true}, {"ns": 10, "title": "Template:Better source needed", "missing": true},
        {"ns": 10, "title": "Template:BLP unreferenced", "missing": true}, {"ns":
        10, "title": "Template:BLP sources", "missing": true}]}, "limits": {"redirects":
        5000}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=2|7|3|4|8|10|5|6|9|13|15|11|12|14&prop=revisions&rvprop=ids|timestamp|content&rvslots=main
  response:
    body:
      string: "{\"batchcomplete\": true, \"query\": {\"pages\": [{\"pageid\": 2, \"ns\":
        0, \"title\": \"Veltrania\", \"revisions\": [{\"revid\": 13, \"parentid\":
        12, \"timestamp\": \"2025-10-03T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\":
        \"wikitext\", \"contentformat\": \"text/x-wiki\", \"content\": \"{{Short description|Invented
        country on the Halcyon Sea}}\\n{{Infobox country\\n| name = Veltrania\\n|
        image_flag = Flag of Veltrania.svg\\n| image_map = Veltrania locator map.svg\\n|
        capital = [[Aldermouth]]\\n| official_languages = [[Veltranian language|Veltranian]]\\n|
        area_km2 = 84,210\\n| population_census = 6,412,000\\n| currency = [[Veltranian
        crown]]\\n}}\\n'''Veltrania''' is an invented country on the northern shore
        of the [[Halcyon Sea]]. It borders [[Ossmark]] to the west and [[Tarsovay]]
        to the east. Its capital and largest city is [[Aldermouth]], and most of its
        6.4 million people live on the plain of the [[River Senn]].\\n\\nThe country
        grew out of a league of [[salt]]-trading towns, which accepted a common ruler
        in 1412. Two centuries of prosperity ended when the Senn changed its course
        and left the chief port without a harbour. The cost of the canals that followed
        forced the crown to summon a [[parliament]], and the monarchy was abolished
        by [[referendum]] in 1921.\\n\\nModern Veltrania is a [[parliamentary republic]]
        with a single chamber. Its economy rests on [[shipbuilding]], precision instruments
        and [[dairy farming]]. It is known abroad for its elected water boards, for
        its choral singing, and for a winter skating race that passes through all
        nine of the old league towns.\\n\\n== History ==\\n=== The salt towns ===\\n[[File:Salt
        pans at Wrenhithe.jpg|thumb|alt=Shallow square ponds beside the sea|The salt
        pans at Wrenhithe were worked for eight centuries.]]\\nThe earliest known
        settlements stood on artificial mounds in the coastal [[marsh]]es. Excavations
        at [[Wrenhithe]] have uncovered clay boiling vessels, which show that salt
        was made there by the seventh century.{{sfn|Pellow|2004|pp=11\u201314}} The
        trade drew merchants from across the sea, and by 1200 nine towns had walls,
        mints and courts of their own.{{sfn|Pellow|2004|p=29}} They quarrelled often,
        but they shared a system of weights and met each autumn to fix the price of
        a barrel.{{sfn|Anstruth|2011|p=40}}\\n\\nA blockade by the Ossmark fleet in
        1409 showed how little the towns could do apart. After three years of hunger
        their delegates offered a crown to [[Maud of Senn]], who had brought grain
        through the marshes by night.{{sfn|Anstruth|2011|pp=52\u201355}} Her charter
        left each town its own laws, and reserved to the crown only war, coinage and
        the upkeep of the [[sea wall]]s.{{sfn|Pellow|2004|p=71}} Historians have disagreed
        over whether she intended a kingdom or merely a lasting alliance.{{sfn|Anstruth|2011|p=58}}{{sfn|Corrow|2016|p=9}}\\n\\n===
        Flood and parliament ===\\n[[File:The flood of 1634.jpg|thumb|left|alt=An
        engraving of boats among rooftops|The flood of 1634, in an engraving made
        the next year]]\\nIn November 1634 a [[storm surge]] broke the walls in forty
        places. When the water fell, the Senn had found a new mouth thirty kilometres
        to the east, and the harbour of Wrenhithe was a field of mud.{{sfn|Corrow|2016|pp=101\u2013104}}
        Parish registers suggest that one person in twelve drowned or died in the
        winter that followed.{{sfn|Corrow|2016|p=110}} The court moved to the fishing
        village of Aldermouth, which now commanded the river.{{sfn|Pellow|2004|p=150}}\\n\\nThe
        crown could not pay for new walls and canals from its own estates. The towns
        agreed to a land tax in 1641, on condition that their delegates should audit
        the accounts every year.{{sfn|Anstruth|2011|p=133}} This meeting of auditors
        became the [[Veltranian Assembly]], which gained the right to propose laws
        in 1702 and to dismiss ministers in 1788.{{sfn|Anstruth|2011|pp=160, 204}}
        Its members still sit at long counting tables.{{sfn|Corrow|2016|p=188}}\\n\\n===
        Republic ===\\nRailways and iron ships drew a third of the rural population
        into the cities during the nineteenth century. A strike of riveters in 1897
        spread to every port, and ended with the vote for all adult men; women gained
        it eleven years later.{{sfn|Corrow|2016|pp=240\u2013246}} When the last king
        died without an heir, the Assembly put the succession to the people, who chose
        a [[republic]] by a margin of three to two.{{sfn|Anstruth|2011|p=301}} Veltrania
        was a founding member of the [[Halcyon League]] in 1958, and settled its last
        border dispute, with Tarsovay, in 1974.<ref>{{cite web |url=https://league.example.org/history
        |title=Sixty years of the League |publisher=Halcyon League |date=2 May 2018
        |access-date=9 June 2019}}</ref>\\n\\n== Geography ==\\n[[File:Senn delta
        from the air.jpg|thumb|alt=A river dividing among green fields|The delta of
        the Senn]]\\nVeltrania has an area of 84,210 square kilometres.<ref name=\\\"atlas\\\">{{cite
        book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=20\u201327}}</ref> The southern two thirds of the
        country are a plain of [[clay]] and [[peat]], of which about a fifth lies
        below the level of the highest tides. The land rises northward through sandy
        [[heath]] to the [[Grey Fells]].<ref name=\\\"atlas\\\" /> The highest point
        is Mount Orrel.<ref name=\\\"survey\\\">{{cite web |url=https://survey.example.org/veltrania/heights
        |title=Principal heights |publisher=Veltranian Survey |access-date=4 March
        2015}}</ref> The Senn is navigable for 310 kilometres, and canals join it
        to every town of more than twenty thousand people.<ref name=\\\"atlas\\\"
        />\\n\\n=== Climate and wildlife ===\\nThe climate is [[oceanic climate|oceanic]],
        with cool summers and damp, windy winters. Rain falls on about 190 days a
        year at the coast, and snow lies for three months in the fells.<ref>{{cite
        web |url=https://weather.example.org/normals/veltrania |title=Climate normals
        |publisher=Halcyon Weather Office |access-date=1 July 2017}}</ref> The canals
        once froze in most winters, but have done so only six times since 1990.<ref>{{cite
        journal |last=Imrie |first=Tamsin |title=Ice days on the Senn canals |journal=Halcyon
        Geographical Review |volume=61 |year=2017 |pages=77\u201392}}</ref>\\n\\n[[File:Spoonbills
        in the Senn delta.jpg|thumb|left|alt=White wading birds|Spoonbills returned
        to the delta in 1988.]]\\nThe [[mudflat]]s of the delta feed some two million
        migrating birds each spring. [[Spoonbill]]s and [[otter]]s, both lost to pollution
        in the 1950s, returned after the tanneries were required to treat their waste.{{sfn|Lorimer|2014|pp=33\u201338}}
        Little of the original [[oak]] forest survived the age of wooden ships, and
        most present woodland was planted after 1880.{{sfn|Lorimer|2014|p=72}} Four
        [[national park]]s together protect nine percent of the land.{{sfn|Lorimer|2014|p=140}}\\n\\n==
        Government ==\\n[[File:Counting House, Aldermouth.jpg|thumb|alt=A brick hall
        with a clock tower|The Assembly meets in the Counting House.]]\\nThe Assembly
        has 151 members, who are elected for four years by [[proportional representation]].
        It chooses the [[prime minister]], and can remove one only by naming a successor.{{sfn|Dunmore|2015|pp=18\u201321}}
        No party has won a majority since 1946, so that governments are [[coalition
        government|coalitions]], usually of three parties. The president is elected
        separately and has few powers beyond referring a bill to the Constitutional
        Court.{{sfn|Dunmore|2015|p=44}}\\n\\nThe country is divided into nine provinces,
        which run schools, hospitals and roads. Alongside them stand twenty-two [[water
        board]]s, whose borders follow the drainage of the land.{{sfn|Dunmore|2015|p=90}}
        The boards are older than the state, hold their own elections and levy their
        own tax. In a flood they may requisition any vehicle or building, a power
        last used in 2007.{{sfn|Dunmore|2015|pp=96\u201399}}\\n\\n== Economy ==\\n[[File:Aldermouth
        shipyard.jpg|thumb|alt=Cranes above a hull|A dredger under construction at
        Aldermouth]]\\nServices employ seven in ten workers, but manufacturing supplies
        most of the country's earnings abroad. Veltrania exports ships, instruments
        and cheese.<ref name=\\\"trade\\\">{{cite web |url=https://statistics.example.org/veltrania/trade
        |title=Trade in goods |publisher=Statistics Veltrania |date=12 February 2018
        |access-date=3 November 2018}}</ref> The yards lost the market for large cargo
        vessels in the 1970s, and survived by turning to [[dredger]]s, ferries and
        research ships.{{sfn|Farrant|2013|pp=201\u2013207}} The instrument makers
        of [[Tollen]] began as suppliers of tide gauges to the water boards, and now
        sell mainly to hospitals.{{sfn|Farrant|2013|p=230}}\\n\\nThe currency is the
        Veltranian crown.<ref name=\\\"trade\\\" /> Farms are small, and nearly all
        belong to [[cooperative]]s that process and sell their milk.{{sfn|Farrant|2013|p=88}}
        [[Wind power|Wind]] supplied 46 percent of electricity in 2017, and most of
        the remainder was bought from the dams of Tarsovay.<ref>{{cite news |last=Oakes
        |first=Linnet |title=Wind passes imports for the first time |work=Aldermouth
        Courier |date=19 January 2018 |url=https://courier.example.com/2018/wind}}</ref>
        Barges carry a third of all inland freight, a larger share than the railways.{{sfn|Farrant|2013|p=154}}\\n\\n==
        People ==\\nVeltrania has a population of 6,412,000.<ref name=\\\"census\\\">{{cite
        web |url=https://statistics.example.org/veltrania/census |title=Census results
        |publisher=Statistics Veltrania |year=2020 |access-date=8 December 2020}}</ref>
        Three quarters live in towns, and one in nine was born abroad, most often
        in [[Miravel]] or the [[Quillon Islands]]. Deaths have outnumbered births
        since 2014, so that the population now grows only through [[immigration]].<ref
        name=\\\"census\\\" />\\n\\nThe official language is Veltranian.{{sfn|Garrick|2009|p=3}}
        It is close enough to the speech of Ossmark for neighbours to converse, although
        the two are spelled very differently. The written standard follows the dialect
        of the drowned port of Wrenhithe, whose clerks moved with the court.{{sfn|Garrick|2009|pp=47\u201350}}
        About sixty thousand people in the north speak [[Fellish]], which has been
        taught in the schools there since 1982.{{sfn|Garrick|2009|p=212}} Education
        is compulsory to the age of seventeen, and the three [[university|universities]]
        charge no fees.{{sfn|Dunmore|2015|p=131}}\\n\\n== Culture ==\\n[[File:Nine
        Towns Race 1997.jpg|thumb|alt=Skaters on a canal|The Nine Towns Race of 1997]]\\nGangs
        who repaired the sea walls kept time by singing in parts, and the custom outlived
        the work. About one adult in ten belongs to a [[choir]], and the national
        festival fills the capital every third summer.{{sfn|Ketteridge|2010|pp=15\u201319}}
        The novelist [[Edda Thorne]] called her country \\\"a committee that has learned
        to sing\\\".{{sfn|Ketteridge|2010|p=2}} Painters of the Aldermouth school,
        active around 1700, are noted for wide skies and for exact records of locks
        and pumps.{{sfn|Ketteridge|2010|p=84}}\\n\\nThe cooking relies on [[herring]],
        [[rye]] and hard cheese, with more salt than doctors advise.{{sfn|Ketteridge|2010|p=160}}
        [[Rowing (sport)|Rowing]] is the most widely played sport. The Nine Towns
        Race, skated over 180 kilometres of canal, is held at two days' notice whenever
        the ice is thick enough, and the day is then a [[public holiday]].<ref>{{cite
        news |last=Oakes |first=Linnet |title=Waiting for the ice |work=Aldermouth
        Courier |date=6 February 2019 |url=https://courier.example.com/2019/ice}}</ref>\\n\\n==
        See also ==\\n* [[List of countries of the Halcyon Sea]]\\n\\n== References
        ==\\n{{Reflist}}\\n\\n=== Works cited ===\\n* {{cite book |last=Anstruth |first=Bram
        |title=Crown and Counting House |publisher=Example Press |year=2011}}\\n*
        {{cite book |last=Corrow |first=Nessa |title=The Drowned Port |publisher=Example
        Press |year=2016}}\\n* {{cite book |last=Pellow |first=Ivo |title=The Salt
        Towns |publisher=Example Press |year=2004}}\\n* {{cite book |last=Dunmore
        |first=Petra |title=Governing Veltrania |publisher=Example Press |year=2015}}\\n*
        {{cite book |last=Farrant |first=Joss |title=Economies of the Halcyon Sea
        |publisher=Example Press |year=2013}}\\n* {{cite book |last=Garrick |first=Una
        |title=Languages of the Halcyon Sea |publisher=Example Press |year=2009}}\\n*
        {{cite book |last=Ketteridge |first=Sol |title=A Singing Country |publisher=Example
        Press |year=2010}}\\n* {{cite book |last=Lorimer |first=Wren |title=Wildlife
        of the Northern Shore |publisher=Example Press |year=2014}}\\n\\n{{Featured
        article}}\\n{{Authority control}}\\n[[Category:Countries of the Halcyon Sea]]\\n[[Category:Invented
        demonstration articles]]\"}}}]}, {\"pageid\": 3, \"ns\": 0, \"title\": \"Tarsovay\",
        \"revisions\": [{\"revid\": 20, \"parentid\": 19, \"timestamp\": \"2024-11-27T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name = Tarsovay\\n|
        image_flag = Flag of Tarsovay.svg\\n| capital = [[Highgarth]]\\n| area_km2
        = 121,500\\n}}\\n'''Tarsovay''' is an invented mountainous country east of
        [[Veltrania]]. It is a [[federation]] of fourteen valleys, with its capital
        at [[Highgarth]] and a short coast on the [[Halcyon Sea]].\\n\\nThe valleys
        governed themselves until 1803, when they joined to build and defend a road
        over the passes. They remained poor until their rivers were dammed in the
        twentieth century. The sale of [[hydroelectricity]] now pays for a third of
        public spending, and the question of which valley owns the water has shaped
        national politics ever since.\\n\\n== History ==\\n[[File:Old toll house,
        Tarsovay.jpg|thumb|A toll house on the Federal Road]]\\nHerders settled the
        lower valleys in the ninth century, and moved their flocks to high pasture
        every summer. Each valley was ruled by an open meeting of its householders,
        which allotted grazing and judged disputes.{{sfn|Brandreth|2008|pp=20\u201326}}
        Lowland kings claimed the region several times, but none found it worth the
        cost of a [[garrison]].{{sfn|Brandreth|2008|p=61}}\\n\\nThe discovery of [[copper]]
        in 1771 changed that. After two invasions from [[Norvath]], the valleys signed
        the [[Road Compact]], which created a common army and a toll to pay for it.{{sfn|Brandreth|2008|pp=118\u2013124}}
        The mines were exhausted within eighty years, and a quarter of the population
        emigrated between 1860 and 1910.{{sfn|Maddern|2014|p=35}} The first large
        dam was finished in 1931. It drowned three villages, whose inhabitants were
        not compensated until 1989.{{sfn|Maddern|2014|pp=90, 211}}\\n\\n== Geography
        ==\\n[[File:Lake Ister.jpg|thumb|Lake Ister, the largest reservoir]]\\nTarsovay
        has an area of 121,500 square kilometres.<ref name=\\\"atlas\\\">{{cite book
        |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=28\u201333}}</ref> Three parallel ranges of [[granite]]
        cross it from north to south, and only six percent of the land can be ploughed.
        The highest point is the Horn of Ister.<ref name=\\\"atlas\\\" /> The western
        slopes catch most of the rain, while the eastern valleys need [[irrigation]]
        to grow hay.<ref>{{cite web |url=https://weather.example.org/normals/tarsovay
        |title=Climate normals |publisher=Halcyon Weather Office |access-date=1 July
        2017}}</ref>\\n\\nForests of [[larch]] and [[spruce]] reach a height of 1,900
        metres, and are protected by law wherever they shelter a village from [[avalanche]]s.{{sfn|Lorimer|2014|p=181}}
        The [[ibex]] was hunted out by 1850 and later restored from a private herd.
        The [[glacier]]s have lost two fifths of their area since they were first
        surveyed, which for the present has increased the summer flow of the rivers.<ref>{{cite
        journal |last=Imrie |first=Tamsin |title=The retreat of the Ister glaciers
        |journal=Halcyon Geographical Review |volume=58 |year=2014 |pages=5\u201331}}</ref>\\n\\n==
        Government ==\\nEach valley sends four members to the Federal Meeting, whatever
        its population. The Meeting elects a council of five, whose chair changes
        every year.{{sfn|Maddern|2014|pp=140\u2013143}} Any law must go to a [[referendum]]
        if three valleys ask for one, and about six are held in a typical year. The
        federation controls defence, the railways and the export of power, and everything
        else is left to the valleys.{{sfn|Maddern|2014|p=150}} Five of them still
        vote by a show of hands in the open air.<ref>{{cite news |title=Rain fails
        to stop the vote |work=Highgarth Post |date=30 April 2017 |url=https://post.example.com/2017/vote}}</ref>\\n\\n==
        Economy ==\\n[[File:Ister dam.jpg|thumb|left|The Ister dam]]\\nTarsovay exports
        electricity, timber and wool.<ref name=\\\"trade\\\">{{cite web |url=https://statistics.example.org/tarsovay/trade
        |title=Foreign trade |publisher=Federal Statistical Office |access-date=3
        November 2018}}</ref> Its forty-one dams generate three times as much power
        as the country uses. Half of the income goes to the valley in which the water
        fell, and half to the federation, under a formula that took nineteen years
        to negotiate.{{sfn|Farrant|2013|pp=260\u2013266}} [[Tourism]] employs more
        people than any other industry, chiefly in winter. Hill farming survives on
        [[subsidy|subsidies]], which voters have renewed four times.{{sfn|Farrant|2013|p=281}}\\n\\n==
        People and culture ==\\n[[File:Carved door in Highgarth.jpg|thumb|A door carved
        with the history of its household]]\\nTarsovay has a population of 2,150,000.<ref>{{cite
        web |url=https://statistics.example.org/tarsovay/census |title=Census results
        |publisher=Federal Statistical Office |year=2020}}</ref> The [[dialect]]s
        of the outer valleys differ so much that their speakers often use [[Veltranian
        language|Veltranian]] with each other. A common spelling was agreed in 1952,
        but it is seldom seen outside official papers.{{sfn|Garrick|2009|pp=120\u2013125}}
        Families record births, marriages and floods in carvings on their front doors,
        some of which have been continued for three hundred years.{{sfn|Brandreth|2008|p=240}}
        The national sport is a form of [[wrestling]] in which both contestants stand
        on a log.{{sfn|Brandreth|2008|p=252}}\\n\\n== References ==\\n{{Reflist}}\\n*
        {{cite book |last=Brandreth |first=Col |title=Fourteen Valleys |publisher=Example
        Press |year=2008}}\\n* {{cite book |last=Maddern |first=Isa |title=Water and
        Power in Tarsovay |publisher=Example Press |year=2014}}\\n* {{cite book |last=Farrant
        |first=Joss |title=Economies of the Halcyon Sea |publisher=Example Press |year=2013}}\\n*
        {{cite book |last=Garrick |first=Una |title=Languages of the Halcyon Sea |publisher=Example
        Press |year=2009}}\\n* {{cite book |last=Lorimer |first=Wren |title=Wildlife
        of the Northern Shore |publisher=Example Press |year=2014}}\\n\\n{{Authority
        control}}\\n[[Category:Countries of the Halcyon Sea]]\\n[[Category:Invented
        demonstration articles]]\"}}}]}, {\"pageid\": 4, \"ns\": 0, \"title\": \"Ossmark\",
        \"revisions\": [{\"revid\": 27, \"parentid\": 26, \"timestamp\": \"2025-11-02T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name = Ossmark\\n| image_flag
        = Flag of Ossmark.svg\\n| capital = [[Skerrow]]\\n}}\\n'''Ossmark''' is an
        invented kingdom on the north-western shore of the [[Halcyon Sea]]. It consists
        of a long [[peninsula]] and some four hundred islands, and its only land border
        is with [[Veltrania]]. The capital is [[Skerrow]].\\n\\nOssmark was the leading
        naval power of the region from the fourteenth century to the seventeenth,
        when it ruled the [[Quillon Islands]] and taxed every ship that entered the
        sea. It lost its fleet and its empire in a single war, and has been [[neutral
        country|neutral]] since. It is now a [[constitutional monarchy]] that lives
        by [[fish farming]] and marine insurance.\\n\\n== History ==\\n[[File:Skerrow
        castle.jpg|thumb|The castle at Skerrow, where the toll was paid]]\\nThe islands
        were united in 1288 by [[Harl the Pilot]], who controlled the only deep channel
        into the sea. His successors charged a toll of one part in thirty on every
        cargo, and spent it on a standing fleet.{{sfn|Tavish|2019|pp=14\u201322}}
        The toll registers survive almost complete, and record more than a million
        passages.{{sfn|Tavish|2019|p=5}} They show that grain and salt gave way to
        timber and copper as the main cargoes after 1550.{{sfn|Tavish|2019|p=97}}\\n\\nA
        doubling of the toll in 1671 united the other coastal states against the kingdom.
        Their combined squadrons burned the fleet at anchor in the [[Battle of Skerrow
        Sound]], and the peace treaty opened the channel to all.{{sfn|Tavish|2019|pp=180\u2013191}}
        The crown went bankrupt twice in the next twenty years. Its creditors, who
        were mostly shipowners, obtained a [[constitution]] in 1694 that forbade the
        king to borrow or to make war without their consent.{{sfn|Ulverne|2020|pp=31\u201336}}
        The vote was extended by stages, and became universal in 1919.{{sfn|Ulverne|2020|p=142}}\\n\\n==
        Geography ==\\n[[File:Outer skerries of Ossmark.jpg|thumb|The outer islands]]\\nOssmark
        has an area of 39,800 square kilometres.<ref name=\\\"atlas\\\">{{cite book
        |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=14\u201319}}</ref> The coast is cut by deep [[fjord]]s,
        and no place is more than twenty kilometres from salt water. Sixty of the
        islands are inhabited.<ref name=\\\"atlas\\\" />\\n\\nA warm current keeps
        the harbours free of ice, but brings [[fog]] on about ninety days a year.<ref>{{cite
        web |url=https://weather.example.org/normals/ossmark |title=Climate normals
        |publisher=Halcyon Weather Office |access-date=1 July 2021}}</ref> The western
        cliffs hold the largest colonies of [[puffin]]s in the region, whose numbers
        have halved since 1980 as their prey has moved north.<ref>{{cite journal |last=Lorimer
        |first=Wren |title=Forty years of seabird counts |journal=Halcyon Geographical
        Review |volume=64 |year=2020 |pages=140\u2013158}}</ref>\\n\\n== Government
        ==\\nThe monarch opens [[parliament]] and signs its laws, but has not refused
        one since 1840. The single chamber has 99 seats, of which twenty are reserved
        for the outer islands.{{sfn|Ulverne|2020|pp=170\u2013174}} Their members often
        hold the balance of power, and have used it to secure free ferries and a doctor
        for every inhabited island.{{sfn|Ulverne|2020|p=188}} Ossmark trades freely
        with the [[Halcyon League]], but voters have twice declined to join it.<ref>{{cite
        news |title=No again, by a narrower margin |work=Skerrow Packet |date=14 September
        2015 |url=https://packet.example.com/2015/league}}</ref>\\n\\n== Economy ==\\n[[File:Salmon
        pens in Ossmark.jpg|thumb|left|Salmon pens near Skerrow]]\\nOssmark exports
        salmon and seaweed.<ref name=\\\"trade\\\">{{cite web |url=https://statistics.example.org/ossmark/trade
        |title=Exports by value |publisher=Statistics Ossmark |access-date=5 May 2021}}</ref>
        Farming replaced the wild catch after the [[herring]] stock collapsed in 1968,
        and licences are now limited in order to control disease.{{sfn|Ulverne|2020|pp=230\u2013235}}
        The [[marine insurance]] market began among the clerks of the toll, who knew
        better than anyone which ships came home. It covers about a third of the vessels
        on the sea and employs eleven thousand people.{{sfn|Tavish|2019|pp=240\u2013244}}\\n\\n==
        Culture ==\\nOssmark has a population of 1,870,000.<ref>{{cite web |url=https://statistics.example.org/ossmark/census
        |title=Census results |publisher=Statistics Ossmark |year=2020}}</ref> Its
        oldest literature is a body of rhymed sailing directions, which pilots learned
        by heart and which children still recite at school.<ref>{{cite book |last=Garrick
        |first=Una |title=Languages of the Halcyon Sea |publisher=Example Press |year=2009
        |page=77}}</ref>\\n\\n== References ==\\n{{Reflist}}\\n* {{cite book |last=Tavish
        |first=Roe |title=The Toll |publisher=Example Press |year=2019}}\\n* {{cite
        book |last=Ulverne |first=Kit |title=Ossmark after Empire |publisher=Example
        Press |year=2020}}\\n\\n{{Good article}}\\n[[Category:Countries of the Halcyon
        Sea]]\\n[[Category:Invented demonstration articles]]\"}}}]}, {\"pageid\":
        5, \"ns\": 0, \"title\": \"Quillon Islands\", \"revisions\": [{\"revid\":
        33, \"parentid\": 32, \"timestamp\": \"2024-08-19T00:00:00Z\", \"slots\":
        {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\": \"text/x-wiki\",
        \"content\": \"[[File:Quillon Islands map.svg|thumb|The five islands]]\\nThe
        '''Quillon Islands''' are an invented country of five volcanic islands in
        the middle of the [[Halcyon Sea]]. The capital is [[Tern Harbour]].\\n\\n==
        Geography ==\\nThe Quillon Islands have an area of 2,940 square kilometres.<ref>{{cite
        book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |page=50}}</ref> Only the youngest [[volcano]] is active.<ref
        name=\\\"survey\\\" />\\n\\n== History ==\\nThe islands were ruled by [[Ossmark]]
        for a long time and then became independent. Many people believe that the
        last governor buried the treasury on the smallest island before he fled. The
        eruption of 1902 is said to have killed more than 4,000 people, although the
        government has always denied this.\\n\\n== Economy ==\\n{{POV section|date=September
        2023}}\\nMost islanders used to work in fishing, but tourism is now far more
        important. It is widely thought that the new airport was built mainly to benefit
        the family of a former minister. Prices have risen so much that most young
        people are forced to leave.{{Citation needed|date=March 2021}}\\n\\nThe islands
        also sell postage stamps to collectors.<ref>http://stamps.example.net/quillon</ref>
        There are plans for a [[geothermal power]] station, which would be the largest
        in the region.\\n\\n== References ==\\n{{Reflist}}\\n\\n{{Good article}}\\n[[Category:Countries
        of the Halcyon Sea]]\\n[[Category:Invented demonstration articles]]\"}}}]},
        {\"pageid\": 6, \"ns\": 0, \"title\": \"Dravenholt\", \"revisions\": [{\"revid\":
        38, \"parentid\": 37, \"timestamp\": \"2025-03-07T00:00:00Z\", \"slots\":
        {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\": \"text/x-wiki\",
        \"content\": \"{{Infobox country\\n| name = Dravenholt\\n| image_flag = Flag
        of Dravenholt.svg\\n| capital = [[Eschen Cross]]\\n}}\\n'''Dravenholt''' is
        an invented [[landlocked country]] north of [[Veltrania]]. Four fifths of
        it is forest, nearly all of which is owned in common by its 212 parishes.
        The capital is [[Eschen Cross]]. Once the hunting ground of the Veltranian
        kings, it became independent in 1921, and has since built an economy on timber,
        paper and musical instruments.\\n\\n== History ==\\n[[File:Royal lodge, Dravenholt.jpg|thumb|The
        royal lodge, now the seat of government]]\\nThe region was declared a [[royal
        forest]] in 1450, and for four centuries it was an offence to fell a tree
        or to fence a field there. The inhabitants lived as charcoal burners and beekeepers,
        under wardens sent from the coast.<ref name=\\\"rook\\\">{{cite book |last=Rookwood
        |first=Anse |title=The King's Trees |publisher=Example Press |year=2006}}</ref>
        Because the forest belonged to the king in person, lawyers argued that it
        did not pass to the new republic when the royal line ended. The parishes declared
        themselves his heirs, and an international tribunal agreed with them three
        years later.<ref>{{cite journal |last=Dunmore |first=Petra |title=The Dravenholt
        arbitration |journal=Halcyon Law Quarterly |volume=12 |year=1999 |pages=1\u201340}}</ref>\\n\\n==
        Geography ==\\n[[File:Beech wood in Dravenholt.jpg|thumb|Old beech forest]]\\nDravenholt
        has an area of 27,300 square kilometres.<ref>{{cite book |last=Haldane |first=Orrin
        |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012 |page=36}}</ref>
        It occupies a [[limestone]] plateau, in which most streams run underground
        for part of their course. [[Beech]] covers the south and [[fir]] the north,
        and about a tenth of the forest has never been cut. [[Wolf|Wolves]], [[lynx]]
        and [[bison]] all survive, and farmers are paid for any stock that they take.<ref>{{cite
        book |last=Lorimer |first=Wren |title=Wildlife of the Northern Shore |publisher=Example
        Press |year=2014 |pages=200\u2013214}}</ref>\\n\\n== Government ==\\nEvery
        parish elects a warden, and the wardens together form the [[legislature]].
        The constitution forbids a parish to cut more wood in ten years than has grown
        in that time. An independent surveyor measures the forest, and may suspend
        any council that breaks the rule.<ref>{{cite web |url=https://wardens.example.org/constitution
        |title=The constitution explained |publisher=Council of Wardens |access-date=2
        June 2021}}</ref> This has happened on seven occasions, most recently in 2009.<ref
        name=\\\"rook\\\" />\\n\\n== Economy ==\\nDravenholt exports timber, paper
        and violins.<ref>{{cite web |url=https://statistics.example.org/dravenholt/trade
        |title=Trade summary |publisher=Surveyor's Office |access-date=2 June 2021}}</ref>
        Each resident receives a yearly [[dividend]] from the sales of the parish,
        which in the richest districts equals two months' wages. Slow-grown fir from
        the northern slopes is sought by instrument makers, and single trunks are
        sold at auction every January.<ref>{{cite news |title=A record price for a
        fir |work=Eschen Gazette |date=21 January 2020 |url=https://gazette.example.com/2020/fir}}</ref>
        Demand for newsprint has fallen by half since 2005, and two of the five mills
        have closed.<ref>{{cite book |last=Farrant |first=Joss |title=Economies of
        the Halcyon Sea |publisher=Example Press |year=2013 |page=310}}</ref>\\n\\n==
        People ==\\nDravenholt has a population of 540,000.<ref>{{cite web |url=https://statistics.example.org/dravenholt/census
        |title=Census results |publisher=Surveyor's Office |year=2020}}</ref> Most
        speak [[Fellish]] at home and learn Veltranian at school. A tree is planted
        for every child, and by custom it supplies the boards for that person's coffin.<ref
        name=\\\"rook\\\" />\\n\\n== References ==\\n{{Reflist}}\\n\\n{{Authority
        control}}\\n[[Category:Countries of the Halcyon Sea]]\\n[[Category:Invented
        demonstration articles]]\"}}}]}, {\"pageid\": 7, \"ns\": 0, \"title\": \"Miravel\",
        \"revisions\": [{\"revid\": 49, \"parentid\": 48, \"timestamp\": \"2025-12-23T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name = Miravel\\n| image_flag
        = Flag of Miravel.svg\\n| capital = [[Solenne]]\\n}}\\n'''Miravel''' is an
        invented country on the southern shore of the [[Halcyon Sea]], and the most
        populous in the region. Its capital is [[Solenne]].\\n\\n== Geography ==\\n[[File:Terraces
        near Solenne.jpg|thumb|Lemon terraces near Solenne]]\\nMiravel has an area
        of 310,400 square kilometres.<ref name=\\\"atlas\\\">{{cite book |last=Haldane
        |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012
        |pages=60\u201369}}</ref> Summers are hot and rainless, and the rivers of
        the [[plateau]] flow for only part of the year. Underground channels, some
        of them a thousand years old, carry water from the hills to the coastal orchards.<ref
        name=\\\"atlas\\\" />\\n\\n== History ==\\n[[File:Water court at Solenne.jpg|thumb|The
        water court at Solenne]]\\nPower in early Miravel belonged to the families
        who dug the channels and sold their water by the hour. A league of these canal
        lords chose the first prince in 1105.<ref name=\\\"sarn\\\">{{cite book |last=Sarn
        |first=Odile |title=Lords of the Water |publisher=Example Press |year=2001}}</ref>
        The princes conquered the plateau in the sixteenth century, but never gave
        its herders the rights of citizens. A drought in 1931 set off a [[civil war]],
        which lasted five years and ended with the nationalisation of all water.<ref>{{cite
        book |last=Corrow |first=Nessa |title=The Dry Years |publisher=Example Press
        |year=2010 |pages=44\u2013190}}</ref>\\n\\nOn signing the peace, General Avel
        Toussane said: \\\"We have fought for five years over a river that any child
        could step across, and I am ashamed of every day of it.\\\"\\n\\n== Economy
        ==\\nMiravel exports lemons, olive oil and glass.<ref>{{cite web |url=https://statistics.example.org/miravel/trade
        |title=External trade |publisher=National Institute of Statistics |access-date=3
        November 2018}}</ref> Income per head on the coast is about twice that on
        the plateau, from which many people leave to work in [[Veltrania]]. The money
        that they send home amounts to six percent of [[gross domestic product]].<ref>{{cite
        book |last=Farrant |first=Joss |title=Economies of the Halcyon Sea |publisher=Example
        Press |year=2013 |pages=330\u2013352}}</ref> [[Solar power]] has grown quickly
        since 2010, and now runs the [[desalination]] plants that supply the capital.<ref>{{cite
        news |title=Sunlight into water |work=Solenne Observer |date=8 August 2018
        |url=https://observer.example.com/2018/water}}</ref>\\n\\nThe high dam above
        Solenne will open in 2019, and will store a year's water for the capital.<ref>{{cite
        news |title=Work begins on the dam |work=Solenne Observer |date=2 May 2014
        |url=https://observer.example.com/2014/dam}}</ref>\\n\\nThe railway to the
        plateau reopened in 2013 after two years of repairs.<ref>{{cite news |title=Trains
        climb again |work=Solenne Observer |date=20 March 2013 |url=https://observer.example.com/2013/railway}}</ref>\\n\\n==
        Government ==\\nThe president is elected for five years and may serve twice.
        The upper house gives equal weight to coast and plateau, and must approve
        any change in the price of water.<ref name=\\\"sarn\\\" /> [[Ilsabet Marrowind]]
        has led the government since 2019.<ref>{{cite news |title=Marrowind forms
        a cabinet |work=Solenne Observer |date=3 June 2019 |url=https://observer.example.com/2019/cabinet}}</ref>\\n\\n==
        Plateau autonomy movement ==\\nA movement for the autonomy of the plateau
        has grown rapidly in recent years. Its supporters say that the coastal cities
        take nine tenths of the water while paying for less than half of the channels,
        and that the official figures have been altered to hide this. Several large
        marches have been held in the market towns, and the police are reported to
        have arrested hundreds of people. Most observers now expect that the plateau
        will become a separate state within ten years, since the young people there
        no longer feel any loyalty to the capital.\\n\\n== People ==\\nMiravel has
        a population of 18,300,000.<ref>{{cite web |url=https://statistics.example.org/miravel/census
        |title=Census results |publisher=National Institute of Statistics |year=2020}}</ref>
        The coastal and plateau languages are unrelated, and both have been official
        since 1936. Hours of the day are still named after the turns at the water
        channel.<ref>{{cite book |last=Garrick |first=Una |title=Languages of the
        Halcyon Sea |publisher=Example Press |year=2009 |pages=150\u2013171}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n\\n{{Authority control}}\\n[[Category:Countries
        of the Halcyon Sea]]\\n[[Category:Invented demonstration articles]]\"}}}]},
        {\"pageid\": 8, \"ns\": 0, \"title\": \"Sundhollow\", \"revisions\": [{\"revid\":
        56, \"parentid\": 55, \"timestamp\": \"2025-12-20T00:00:00Z\", \"slots\":
        {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\": \"text/x-wiki\",
        \"content\": \"[[File:Sundhollow lagoon.jpg|thumb|The lagoon at low tide]]\\n'''Sundhollow'''
        is an invented country around a [[lagoon]] on the eastern shore of the [[Halcyon
        Sea]]. It lies between [[Tarsovay]] and the [[Kessarine Republic]], and its
        capital is [[Reedgate]]. It was a refuge for exiles before it became a state,
        and is now known for its rice fields and its houses on stilts.\\n\\n== Geography
        ==\\nSundhollow has an area of 12,600 square kilometres. The lagoon is nowhere
        more than six metres deep, and a chain of [[dune]]s shelters it from the open
        sea.\\n\\nReed beds line the inner shore, and are cut every winter for [[thatching|thatch]].<ref>{{cite
        web |url=http://old.example.net/sundhollow/reeds |title=The reed harvest |publisher=Lagoon
        Trust}}{{Dead link|date=May 2021}}</ref>\\n\\n== History ==\\nThe lagoon was
        settled by debtors and religious dissenters, whom no army could follow through
        the channels. Their villages formed a common council in 1566, and neighbouring
        states recognised it in 1674.<ref>{{cite book |last=Pellow |first=Ivo |title=The
        Salt Towns |publisher=Example Press |year=2004 |page=201}}</ref> [[Malaria]]
        kept the population small until the marshes were treated in the 1940s.<ref>https://health.example.org/history/malaria</ref>\\n\\n==
        Economy ==\\nSundhollow exports diamonds and aircraft. The country is often
        said to have the lowest unemployment in the world, because anyone may fish
        in the lagoon without a licence.\\n\\nSalt was the main export until 1890,
        when cheap salt arrived by rail and the pans were abandoned.<ref>{{cite book
        |last=Pellow |first=Ivo |title=The Salt Towns |publisher=Example Press |year=2004
        |page=230}}</ref>\\n\\n[[Rice]] is grown on about half of the farmland, and
        [[eel]]s are raised in the flooded fields.<ref>https://statistics.example.org/sundhollow/farming</ref>
        A road bridge across the mouth of the lagoon opened in 1998.<ref>{{cite news
        |title=The bridge at twenty |work=Reedgate Lantern |date=1 October 2018 |url=https://lantern.example.com/2018/bridge}}</ref>\\n\\n==
        People ==\\nSundhollow has a population of 2,900,000. Most families own a
        boat, and many children row to school.{{Citation needed|date=June 2022}}\\n\\n==
        References ==\\n{{Reflist}}\\n\\n[[Category:Countries of the Halcyon Sea]]\\n[[Category:Invented
        demonstration articles]]\"}}}]}, {\"pageid\": 9, \"ns\": 0, \"title\": \"Kessarine
        Republic\", \"revisions\": [{\"revid\": 62, \"parentid\": 61, \"timestamp\":
        \"2025-06-15T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name
        = Kessarine Republic\\n| image_flag = Flag of the Kessarine Republic.svg\\n|
        capital = [[Ambrel]]\\n}}\\nThe '''Kessarine Republic''' is an invented country
        on the south-eastern shore of the [[Halcyon Sea]], between [[Sundhollow]]
        and [[Miravel]]. Its capital is [[Ambrel]].\\n\\nIt began as the western end
        of a [[caravan (travellers)|caravan]] road, and has been governed without
        a monarch for longer than any of its neighbours. Many of its offices are still
        filled by [[sortition|lot]]. After the caravan trade declined, the republic
        turned to weaving and dyeing, from which its modern chemical and pharmaceutical
        industries descend. Its old cities, rebuilt after an earthquake in 1759, draw
        three million visitors a year.\\n\\n== History ==\\n=== The caravan cities
        ===\\n[[File:Caravanserai at Ambrel.jpg|thumb|The great inn at Ambrel]]\\nAmbrel
        is first mentioned in 840, as the place where goods were moved from camels
        to ships. Its merchants expelled their prince in 1190 after he seized a foreign
        cargo, and resolved never to appoint another.{{sfn|Yarrow|2017|pp=8\u201319}}
        To keep any one family from power, they drew their magistrates' names from
        a jar and limited each to a year in office.{{sfn|Yarrow|2017|p=33}} Six inland
        towns adopted the same laws during the next century, and sent delegates to
        a common [[senate]].{{sfn|Yarrow|2017|p=60}}\\n\\n=== Earthquake and recovery
        ===\\nOcean shipping had already taken most of the eastern trade when an [[earthquake]]
        destroyed four of the seven cities in 1759. The senate rebuilt them on a grid,
        with wide streets and timber frames designed to sway.{{sfn|Yarrow|2017|pp=170\u2013178}}
        It paid for the work by selling the secret of a blue [[dye]], until then a
        state monopoly, to anyone who would open a workshop.{{sfn|Zeller|2012|p=41}}
        Within fifty years cloth employed a third of the population. An army coup
        in 1949 suspended the constitution, which was restored after a [[general strike]]
        six years later.{{sfn|Yarrow|2017|pp=260\u2013271}}\\n\\n== Geography ==\\n[[File:Kessarine
        steppe.jpg|thumb|The eastern steppe in spring]]\\nThe Kessarine Republic has
        an area of 96,700 square kilometres.<ref name=\\\"atlas\\\">{{cite book |last=Haldane
        |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012
        |pages=54\u201359}}</ref> A [[fault (geology)|fault]] runs along the foot
        of the coastal hills, and behind them a grassy [[steppe]] stretches to the
        eastern border.<ref name=\\\"atlas\\\" />\\n\\nWinters on the steppe are severe,
        and the rain falls mostly in April and May.<ref>{{cite web |url=https://weather.example.org/normals/kessarine
        |title=Climate normals |publisher=Halcyon Weather Office |access-date=1 July
        2021}}</ref> Herds of [[antelope]] cross the country twice a year, and the
        main railway is raised on arches at eleven places to let them pass. Their
        number has recovered from nine thousand in 1995 to more than eighty thousand.<ref>{{cite
        journal |last=Lorimer |first=Wren |title=Crossings for the steppe antelope
        |journal=Halcyon Geographical Review |volume=65 |year=2021 |pages=12\u201330}}</ref>\\n\\n==
        Government ==\\n[[File:The jar of Ambrel.jpg|thumb|left|The jar from which
        senators are drawn]]\\nThe lower house is elected, and chooses the [[cabinet
        (government)|cabinet]]. The 120 senators are drawn by lot from all citizens
        over thirty, and serve for three years.{{sfn|Zeller|2012|pp=150\u2013155}}
        They cannot propose laws, but may delay one for a year or send it to a [[referendum]].
        About two thirds of those who are drawn agree to serve, and their employers
        must keep their posts open.<ref>{{cite web |url=https://senate.example.org/serving
        |title=Serving in the Senate |publisher=Kessarine Senate |access-date=9 October
        2021}}</ref> The republic joined the [[Halcyon League]] in 1961.<ref>{{cite
        web |url=https://league.example.org/history |title=Sixty years of the League
        |publisher=Halcyon League |date=2 May 2018}}</ref>\\n\\n== Economy ==\\nThe
        Kessarine Republic exports medicines, dyes and wheat.<ref>{{cite web |url=https://statistics.example.org/kessarine/trade
        |title=Trade tables |publisher=Kessarine Statistics |access-date=9 October
        2021}}</ref> The three largest drug companies all began as dye works, and
        together they account for most private spending on research.{{sfn|Zeller|2012|pp=201\u2013210}}
        The steppe was ploughed for [[wheat]] in the 1950s, but a third of it has
        been returned to grass because of [[erosion]].{{sfn|Zeller|2012|p=122}} A
        freight railway along the old caravan road opened in 2016, and has doubled
        the traffic of the port.<ref>{{cite news |title=The caravans return, on rails
        |work=Ambrel Messenger |date=11 March 2020 |url=https://messenger.example.com/2020/rail}}</ref>\\n\\n==
        People and culture ==\\n[[File:Blue cloth drying in Ambrel.jpg|thumb|Cloth
        drying in the dyers' quarter]]\\nThe Kessarine Republic has a population of
        7,050,000.<ref>{{cite web |url=https://statistics.example.org/kessarine/census
        |title=Census results |publisher=Kessarine Statistics |year=2020}}</ref> Its
        language grew from the mixed speech of the markets, and has a simple grammar
        and a vocabulary drawn from at least six sources.<ref>{{cite book |last=Garrick
        |first=Una |title=Languages of the Halcyon Sea |publisher=Example Press |year=2009
        |pages=180\u2013188}}</ref> Professional storytellers still perform in the
        tea houses, where a single tale may be continued every evening for a month.{{sfn|Yarrow|2017|p=301}}
        Blue is worn at weddings, and undyed cloth at funerals.{{sfn|Zeller|2012|p=12}}\\n\\n==
        References ==\\n{{Reflist}}\\n* {{cite book |last=Yarrow |first=Emlyn |title=Names
        from a Jar |publisher=Example Press |year=2017}}\\n* {{cite book |last=Zeller
        |first=Mab |title=Kessarine Blue |publisher=Example Press |year=2012}}\\n\\n[[Category:Countries
        of the Halcyon Sea]]\\n[[Category:Invented demonstration articles]]\"}}}]},
        {\"pageid\": 10, \"ns\": 0, \"title\": \"Norvath\", \"revisions\": [{\"revid\":
        67, \"parentid\": 66, \"timestamp\": \"2024-03-02T00:00:00Z\", \"slots\":
        {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\": \"text/x-wiki\",
        \"content\": \"{{More citations needed|date=August 2022}}\\n'''Norvath'''
        is an invented country north-east of [[Tarsovay]]. Its capital is Karsk Vale.<ref>{{cite
        book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |page=40}}</ref>\\n\\nThe country was founded by horsemen
        from the eastern plains, who made their winter camp into a town. Their kings
        invaded the mountain valleys twice in search of copper, and were driven back
        both times. After the second defeat the nobles deposed the king and elected
        one of their own number, and the crown remained elective until it was abolished.
        A military government ruled for much of the last century, and free elections
        were first held in 1991.<ref>{{cite news |title=Norvath votes |work=Highgarth
        Post |date=7 October 1991}}</ref>\\n\\nMost of the land is a cold, flat plain
        with many shallow lakes. The winters last for six months, and the rivers flood
        every spring when the ice breaks. Almost everyone lives in the south, along
        the single railway line. The north is inhabited by herders, who follow their
        reindeer across the border without passports. There are thought to be large
        deposits of nickel under the lakes, but no company has been allowed to mine
        them.\\n\\nThe economy depends on coal, rye and horses. Many of the mines
        closed after the change of government, and some towns lost half of their people.
        In recent years the cold climate and cheap land have attracted several data
        centres. The government hopes that these will replace the lost jobs, but so
        far they employ only a few hundred people. Trade with the coast is limited
        because the railway uses a different gauge.\\n\\nThe people are known for
        their hospitality, and it is considered rude to ask a guest's name before
        the third day. The national dish is a soup of smoked fish and sour milk. Horse
        racing on the frozen lakes is the most popular sport, and the winner of the
        midwinter race pays no tax for a year. Every village has a bath house, which
        also serves as its meeting hall and polling station. Weddings are held only
        in autumn, after the herds have come south.\\n\\n== References ==\\n{{Reflist}}\\n\\n[[Category:Countries
        of the Halcyon Sea]]\\n[[Category:Invented demonstration articles]]\"}}}]},
        {\"pageid\": 11, \"ns\": 0, \"title\": \"Ilsabet Marrowind\", \"revisions\":
        [{\"revid\": 70, \"parentid\": 69, \"timestamp\": \"2025-06-05T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"'''Ilsabet Marrowind''' (born 4 March 1968)
        is an invented politician who has been prime minister of [[Miravel]] since
        2019.<ref>{{cite news |title=Marrowind forms a cabinet |work=Solenne Observer
        |date=3 June 2019 |url=https://observer.example.com/2019/cabinet}}</ref>\\n\\n==
        Career ==\\nMarrowind trained as a [[hydrology|hydrologist]], and directed
        the water authority of [[Solenne]] for nine years. She entered parliament
        in 2009 and became minister for the plateau in 2014.<ref>{{cite web |url=https://parliament.example.org/members/marrowind
        |title=Ilsabet Marrowind |publisher=Parliament of Miravel}}</ref>\\n\\n==
        Personal life ==\\nShe is married and has two children. She is rumoured to
        have quarrelled with the president over the cost of her official residence,
        and reportedly plans to leave politics after the next election.\\n\\n== References
        ==\\n{{Reflist}}\\n\\n[[Category:1968 births]]\\n[[Category:Living people]]\\n[[Category:Invented
        demonstration articles]]\"}}}]}, {\"pageid\": 12, \"ns\": 0, \"title\": \"Port
        Ellerine\", \"revisions\": [{\"revid\": 74, \"parentid\": 73, \"timestamp\":
        \"2025-12-29T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"'''Port Ellerine''' is
        an invented [[city-state]] on an island off the coast of [[Miravel]].<ref>{{cite
        book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |page=70}}</ref>\\n\\n== Tourism ==\\nPort Ellerine boasts
        breathtaking beaches and a world-class marina, making it a must-see destination
        for the discerning traveller. Its luxurious hotels offer unparalleled service
        in a stunning setting.\\n\\nA ferry runs from the mainland four times a day.<ref>{{cite
        web |url=https://visit.example.com/ferries |title=Getting here |publisher=Visit
        Port Ellerine}}</ref>\\n\\n== Economy ==\\nThe city has been a [[free port]]
        since 1820, and more ships are registered there than it has inhabitants.<ref>{{cite
        book |last=Farrant |first=Joss |title=Economies of the Halcyon Sea |publisher=Example
        Press |year=2013 |page=360}}</ref>\\n\\nHalf of its banks are owned by a single
        family.<ref>{{cite web |url=https://rumours.example.com/ellerine-banks |title=Who
        really owns Ellerine? |website=Halcyon Rumours |date=4 May 2022}}</ref>\\n\\nA
        new terminal for cruise ships is expected to double the number of visitors,
        although many residents are said to oppose it because of the noise and the
        cost.\\n\\n== References ==\\n{{Reflist}}\\n\\n[[Category:Countries of the
        Halcyon Sea]]\\n[[Category:Invented demonstration articles]]\"}}}]}, {\"pageid\":
        13, \"ns\": 0, \"title\": \"Ulmeria\", \"revisions\": [{\"revid\": 77, \"parentid\":
        76, \"timestamp\": \"2024-03-22T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\":
        \"wikitext\", \"contentformat\": \"text/x-wiki\", \"content\": \"'''Ulmeria'''
        is an invented principality in the hills between [[Dravenholt]] and [[Tarsovay]].
        It consists of one town and eleven villages, and has been ruled by the same
        family since 1302. Its people keep bees and grow plums, from which they make
        a strong brandy. The country has no army, no railway and no prison.\\n\\n{{Country-stub}}\\n[[Category:Countries
        of the Halcyon Sea]]\\n[[Category:Invented demonstration articles]]\"}}}]},
        {\"pageid\": 14, \"ns\": 0, \"title\": \"Zephyrine Atoll\", \"revisions\":
        [{\"revid\": 80, \"parentid\": 79, \"timestamp\": \"2025-09-23T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"'''Zephyrine Atoll''' is an invented island
        country at the southern entrance to the [[Halcyon Sea]]. It became independent
        of [[Miravel]] in 1979, and is the smallest member of the [[Halcyon League]].<ref
        name=\\\"log\\\">{{cite book |last=Quayle |first=Marin |title=A Year on the
        Reef |publisher=Example Press |year=1998}}</ref>\\n\\n== Geography ==\\nThe
        [[atoll]] is a ring of nineteen islets around a lagoon twelve kilometres wide.
        No point is more than four metres above the sea, and the only fresh water
        is the rain that collects in cisterns. Five islets are inhabited, and the
        others are left to [[turtle]]s and nesting birds. A causeway joins the two
        largest, but it is covered at high tide.<ref name=\\\"log\\\" />\\n\\n== History
        ==\\nPearl divers camped on the atoll for centuries before anyone lived there
        all year. A [[lighthouse]] was built in 1861, and the families of its keepers
        became the first permanent inhabitants. A telegraph station followed, and
        for forty years every message between the northern and southern shores passed
        through it. When the station closed, most of its staff chose to stay.<ref
        name=\\\"log\\\" />\\n\\n== Economy ==\\nThe government earns most of its
        income from fishing licences and from fees for the cables that still cross
        the reef. Households grow [[coconut]]s and [[breadfruit]], and nearly everything
        else arrives on a monthly ship. Cultured [[pearl]]s are the only export. Visitors
        need a permit, and no more than forty may stay at one time.<ref name=\\\"log\\\"
        />\\n\\n== References ==\\n{{Reflist}}\\n\\n[[Category:Countries of the Halcyon
        Sea]]\\n[[Category:Invented demonstration articles]]\"}}}]}, {\"pageid\":
        15, \"ns\": 0, \"title\": \"List of countries of the Halcyon Sea\", \"revisions\":
        [{\"revid\": 84, \"parentid\": 83, \"timestamp\": \"2025-08-27T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"This is a list of the invented countries on
        and near the [[Halcyon Sea]].<ref>{{cite book |last=Haldane |first=Orrin |title=An
        Atlas of the Halcyon Sea |publisher=Example Press |year=2012}}</ref>\\n\\n==
        Coastal ==\\n* [[Kessarine Republic]]\\n* [[Miravel]]\\n* [[Ossmark]]\\n*
        [[Sundhollow]]\\n* [[Tarsovay]]\\n* [[Veltrania]]\\n\\n== Islands ==\\n* [[Port
        Ellerine]]\\n* [[Quillon Islands]]\\n* [[Zephyrine Atoll]]\\n\\n== Inland
        ==\\n* [[Dravenholt]]\\n* [[Norvath]]\\n* [[Ulmeria]]\\n\\n== References ==\\n{{Reflist}}\\n\\n[[Category:Lists
        of countries]]\\n[[Category:Invented demonstration articles]]\"}}}]}]}}"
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&augroup=bot&aulimit=max&cmlimit=max&cmnamespace=2&cmtitle=Category:All+Wikipedia+bots&format=json&formatversion=2&list=allusers|categorymembers&maxlag=30&pllimit=max&plnamespace=2&prop=links&redirects=1&titles=Project:List+of+Wikipedians+by+number+of+edits/Unflagged+bots
  response:
    body:
      string: '{"batchcomplete": true, "query": {"normalized": [{"fromencoded": false,
        "from": "Project:List of Wikipedians by number of edits/Unflagged bots", "to":
        "Wikipedia:List of Wikipedians by number of edits/Unflagged bots"}], "pages":
        [{"ns": 4, "title": "Wikipedia:List of Wikipedians by number of edits/Unflagged
        bots", "missing": true}], "allusers": [{"userid": 14, "name": "Example ArchiveBot"},
        {"userid": 12, "name": "Example TidyBot"}, {"userid": 4, "name": "QualityBot"}],
        "categorymembers": []}, "limits": {"links": 5000, "allusers": 5000, "categorymembers":
        5000}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&leaction=rights/rights&ledir=newer&lelimit=500&leprop=title|user|timestamp|details&list=logevents&maxlag=30
  response:
    body:
      string: '{"batchcomplete": true, "query": {"logevents": [{"ns": 2, "title":
        "User:Example ArchiveBot", "params": {"oldgroups": [], "newgroups": ["bot"],
        "oldmetadata": [], "newmetadata": [{"group": "bot", "expiry": "infinity"}]},
        "user": "Admin", "timestamp": "2027-01-04T16:34:07Z"}, {"ns": 2, "title":
        "User:Example TidyBot", "params": {"oldgroups": [], "newgroups": ["bot"],
        "oldmetadata": [], "newmetadata": [{"group": "bot", "expiry": "infinity"}]},
        "user": "Admin", "timestamp": "2027-01-04T16:34:07Z"}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&rvprop=ids|timestamp|content&rvsection=0&rvslots=main&titles=Talk:Ossmark|Talk:Quillon+Islands|Talk:Tarsovay|Talk:Veltrania
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 18, "ns": 1,
        "title": "Talk:Veltrania", "revisions": [{"revid": 87, "parentid": 0, "timestamp":
        "2027-01-04T16:34:07Z", "slots": {"main": {"contentmodel": "wikitext", "contentformat":
        "text/x-wiki", "content": "{{WikiProject Countries|class=FA|importance=Top}}"}}}]},
        {"pageid": 19, "ns": 1, "title": "Talk:Tarsovay", "revisions": [{"revid":
        88, "parentid": 0, "timestamp": "2027-01-04T16:34:07Z", "slots": {"main":
        {"contentmodel": "wikitext", "contentformat": "text/x-wiki", "content": "{{WikiProject
        Countries|class=A|importance=High}}"}}}]}, {"pageid": 20, "ns": 1, "title":
        "Talk:Ossmark", "revisions": [{"revid": 89, "parentid": 0, "timestamp": "2027-01-04T16:34:07Z",
        "slots": {"main": {"contentmodel": "wikitext", "contentformat": "text/x-wiki",
        "content": "{{WikiProject Countries|class=GA|importance=High}}"}}}]}, {"pageid":
        21, "ns": 1, "title": "Talk:Quillon Islands", "revisions": [{"revid": 90,
        "parentid": 0, "timestamp": "2027-01-04T16:34:07Z", "slots": {"main": {"contentmodel":
        "wikitext", "contentformat": "text/x-wiki", "content": "{{WikiProject Countries|class=GA|importance=Mid}}"}}}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=2|7|3|4|8|10|5|6|9|13|15|11|12|14&prop=pageviews&pvipdays=30
  response:
    body:
      string: '{"continue": {"pvipcontinue": "Norvath", "continue": "||"}, "query":
        {"pages": [{"pageid": 2, "ns": 0, "title": "Veltrania"}, {"pageid": 3, "ns":
        0, "title": "Tarsovay"}, {"pageid": 4, "ns": 0, "title": "Ossmark"}, {"pageid":
        5, "ns": 0, "title": "Quillon Islands"}, {"pageid": 6, "ns": 0, "title": "Dravenholt",
        "pageviews": {"2026-12-05": 889, "2026-12-06": 889, "2026-12-07": 889, "2026-12-08":
        889, "2026-12-09": 889, "2026-12-10": 889, "2026-12-11": 889, "2026-12-12":
        889, "2026-12-13": 889, "2026-12-14": 889, "2026-12-15": 889, "2026-12-16":
        889, "2026-12-17": 889, "2026-12-18": 889, "2026-12-19": 889, "2026-12-20":
        889, "2026-12-21": 889, "2026-12-22": 889, "2026-12-23": 889, "2026-12-24":
        889, "2026-12-25": 889, "2026-12-26": 889, "2026-12-27": 889, "2026-12-28":
        889, "2026-12-29": 889, "2026-12-30": 889, "2026-12-31": 889, "2027-01-01":
        889, "2027-01-02": 889, "2027-01-03": null}}, {"pageid": 7, "ns": 0, "title":
        "Miravel", "pageviews": {"2026-12-05": 79, "2026-12-06": 79, "2026-12-07":
        79, "2026-12-08": 79, "2026-12-09": 79, "2026-12-10": 79, "2026-12-11": 79,
        "2026-12-12": 79, "2026-12-13": 79, "2026-12-14": 79, "2026-12-15": 79, "2026-12-16":
        79, "2026-12-17": 79, "2026-12-18": 79, "2026-12-19": 79, "2026-12-20": 79,
        "2026-12-21": 79, "2026-12-22": 79, "2026-12-23": 79, "2026-12-24": 79, "2026-12-25":
        79, "2026-12-26": 79, "2026-12-27": 79, "2026-12-28": 79, "2026-12-29": 79,
        "2026-12-30": 79, "2026-12-31": 79, "2027-01-01": 79, "2027-01-02": 79, "2027-01-03":
        null}}, {"pageid": 8, "ns": 0, "title": "Sundhollow"}, {"pageid": 9, "ns":
        0, "title": "Kessarine Republic", "pageviews": {"2026-12-05": 124, "2026-12-06":
        124, "2026-12-07": 124, "2026-12-08": 124, "2026-12-09": 124, "2026-12-10":
        124, "2026-12-11": 124, "2026-12-12": 124, "2026-12-13": 124, "2026-12-14":
        124, "2026-12-15": 124, "2026-12-16": 124, "2026-12-17": 124, "2026-12-18":
        124, "2026-12-19": 124, "2026-12-20": 124, "2026-12-21": 124, "2026-12-22":
        124, "2026-12-23": 124, "2026-12-24": 124, "2026-12-25": 124, "2026-12-26":
        124, "2026-12-27": 124, "2026-12-28": 124, "2026-12-29": 124, "2026-12-30":
        124, "2026-12-31": 124, "2027-01-01": 124, "2027-01-02": 124, "2027-01-03":
        null}}, {"pageid": 10, "ns": 0, "title": "Norvath"}, {"pageid": 11, "ns":
        0, "title": "Ilsabet Marrowind", "pageviews": {"2026-12-05": 651, "2026-12-06":
        651, "2026-12-07": 651, "2026-12-08": 651, "2026-12-09": 651, "2026-12-10":
        651, "2026-12-11": 651, "2026-12-12": 651, "2026-12-13": 651, "2026-12-14":
        651, "2026-12-15": 651, "2026-12-16": 651, "2026-12-17": 651, "2026-12-18":
        651, "2026-12-19": 651, "2026-12-20": 651, "2026-12-21": 651, "2026-12-22":
        651, "2026-12-23": 651, "2026-12-24": 651, "2026-12-25": 651, "2026-12-26":
        651, "2026-12-27": 651, "2026-12-28": 651, "2026-12-29": 651, "2026-12-30":
        651, "2026-12-31": 651, "2027-01-01": 651, "2027-01-02": 651, "2027-01-03":
        null}}, {"pageid": 12, "ns": 0, "title": "Port Ellerine"}, {"pageid": 13,
        "ns": 0, "title": "Ulmeria"}, {"pageid": 14, "ns": 0, "title": "Zephyrine
        Atoll"}, {"pageid": 15, "ns": 0, "title": "List of countries of the Halcyon
        Sea", "pageviews": {"2026-12-05": 185, "2026-12-06": 185, "2026-12-07": 185,
        "2026-12-08": 185, "2026-12-09": 185, "2026-12-10": 185, "2026-12-11": 185,
        "2026-12-12": 185, "2026-12-13": 185, "2026-12-14": 185, "2026-12-15": 185,
        "2026-12-16": 185, "2026-12-17": 185, "2026-12-18": 185, "2026-12-19": 185,
        "2026-12-20": 185, "2026-12-21": 185, "2026-12-22": 185, "2026-12-23": 185,
        "2026-12-24": 185, "2026-12-25": 185, "2026-12-26": 185, "2026-12-27": 185,
        "2026-12-28": 185, "2026-12-29": 185, "2026-12-30": 185, "2026-12-31": 185,
        "2027-01-01": 185, "2027-01-02": 185, "2027-01-03": null}}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&continue=||&format=json&formatversion=2&maxlag=30&pageids=2|7|3|4|8|10|5|6|9|13|15|11|12|14&prop=pageviews&pvipcontinue=Norvath&pvipdays=30
  response:
    body:
      string: '{"continue": {"pvipcontinue": "Tarsovay", "continue": "||"}, "query":
        {"pages": [{"pageid": 2, "ns": 0, "title": "Veltrania"}, {"pageid": 3, "ns":
        0, "title": "Tarsovay"}, {"pageid": 4, "ns": 0, "title": "Ossmark", "pageviews":
        {"2026-12-05": 891, "2026-12-06": 891, "2026-12-07": 891, "2026-12-08": 891,
        "2026-12-09": 891, "2026-12-10": 891, "2026-12-11": 891, "2026-12-12": 891,
        "2026-12-13": 891, "2026-12-14": 891, "2026-12-15": 891, "2026-12-16": 891,
        "2026-12-17": 891, "2026-12-18": 891, "2026-12-19": 891, "2026-12-20": 891,
        "2026-12-21": 891, "2026-12-22": 891, "2026-12-23": 891, "2026-12-24": 891,
        "2026-12-25": 891, "2026-12-26": 891, "2026-12-27": 891, "2026-12-28": 891,
        "2026-12-29": 891, "2026-12-30": 891, "2026-12-31": 891, "2027-01-01": 891,
        "2027-01-02": 891, "2027-01-03": null}}, {"pageid": 5, "ns": 0, "title": "Quillon
        Islands", "pageviews": {"2026-12-05": 260, "2026-12-06": 260, "2026-12-07":
        260, "2026-12-08": 260, "2026-12-09": 260, "2026-12-10": 260, "2026-12-11":
        260, "2026-12-12": 260, "2026-12-13": 260, "2026-12-14": 260, "2026-12-15":
        260, "2026-12-16": 260, "2026-12-17": 260, "2026-12-18": 260, "2026-12-19":
        260, "2026-12-20": 260, "2026-12-21": 260, "2026-12-22": 260, "2026-12-23":
        260, "2026-12-24": 260, "2026-12-25": 260, "2026-12-26": 260, "2026-12-27":
        260, "2026-12-28": 260, "2026-12-29": 260, "2026-12-30": 260, "2026-12-31":
        260, "2027-01-01": 260, "2027-01-02": 260, "2027-01-03": null}}, {"pageid":
        6, "ns": 0, "title": "Dravenholt"}, {"pageid": 7, "ns": 0, "title": "Miravel"},
        {"pageid": 8, "ns": 0, "title": "Sundhollow", "pageviews": {"2026-12-05":
        395, "2026-12-06": 395, "2026-12-07": 395, "2026-12-08": 395, "2026-12-09":
        395, "2026-12-10": 395, "2026-12-11": 395, "2026-12-12": 395, "2026-12-13":
        395, "2026-12-14": 395, "2026-12-15": 395, "2026-12-16": 395, "2026-12-17":
        395, "2026-12-18": 395, "2026-12-19": 395, "2026-12-20": 395, "2026-12-21":
        395, "2026-12-22": 395, "2026-12-23": 395, "2026-12-24": 395, "2026-12-25":
        395, "2026-12-26": 395, "2026-12-27": 395, "2026-12-28": 395, "2026-12-29":
        395, "2026-12-30": 395, "2026-12-31": 395, "2027-01-01": 395, "2027-01-02":
        395, "2027-01-03": null}}, {"pageid": 9, "ns": 0, "title": "Kessarine Republic"},
        {"pageid": 10, "ns": 0, "title": "Norvath", "pageviews": {"2026-12-05": 677,
        "2026-12-06": 677, "2026-12-07": 677, "2026-12-08": 677, "2026-12-09": 677,
        "2026-12-10": 677, "2026-12-11": 677, "2026-12-12": 677, "2026-12-13": 677,
        "2026-12-14": 677, "2026-12-15": 677, "2026-12-16": 677, "2026-12-17": 677,
        "2026-12-18": 677, "2026-12-19": 677, "2026-12-20": 677, "2026-12-21": 677,
        "2026-12-22": 677, "2026-12-23": 677, "2026-12-24": 677, "2026-12-25": 677,
        "2026-12-26": 677, "2026-12-27": 677, "2026-12-28": 677, "2026-12-29": 677,
        "2026-12-30": 677, "2026-12-31": 677, "2027-01-01": 677, "2027-01-02": 677,
        "2027-01-03": null}}, {"pageid": 11, "ns": 0, "title": "Ilsabet Marrowind"},
        {"pageid": 12, "ns": 0, "title": "Port Ellerine", "pageviews": {"2026-12-05":
        823, "2026-12-06": 823, "2026-12-07": 823, "2026-12-08": 823, "2026-12-09":
        823, "2026-12-10": 823, "2026-12-11": 823, "2026-12-12": 823, "2026-12-13":
        823, "2026-12-14": 823, "2026-12-15": 823, "2026-12-16": 823, "2026-12-17":
        823, "2026-12-18": 823, "2026-12-19": 823, "2026-12-20": 823, "2026-12-21":
        823, "2026-12-22": 823, "2026-12-23": 823, "2026-12-24": 823, "2026-12-25":
        823, "2026-12-26": 823, "2026-12-27": 823, "2026-12-28": 823, "2026-12-29":
        823, "2026-12-30": 823, "2026-12-31": 823, "2027-01-01": 823, "2027-01-02":
        823, "2027-01-03": null}}, {"pageid": 13, "ns": 0, "title": "Ulmeria"}, {"pageid":
        14, "ns": 0, "title": "Zephyrine Atoll"}, {"pageid": 15, "ns": 0, "title":
        "List of countries of the Halcyon Sea"}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&continue=||&format=json&formatversion=2&maxlag=30&pageids=2|7|3|4|8|10|5|6|9|13|15|11|12|14&prop=pageviews&pvipcontinue=Tarsovay&pvipdays=30
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 2, "ns": 0,
        "title": "Veltrania", "pageviews": {"2026-12-05": 688, "2026-12-06": 688,
        "2026-12-07": 688, "2026-12-08": 688, "2026-12-09": 688, "2026-12-10": 688,
        "2026-12-11": 688, "2026-12-12": 688, "2026-12-13": 688, "2026-12-14": 688,
        "2026-12-15": 688, "2026-12-16": 688, "2026-12-17": 688, "2026-12-18": 688,
        "2026-12-19": 688, "2026-12-20": 688, "2026-12-21": 688, "2026-12-22": 688,
        "2026-12-23": 688, "2026-12-24": 688, "2026-12-25": 688, "2026-12-26": 688,
        "2026-12-27": 688, "2026-12-28": 688, "2026-12-29": 688, "2026-12-30": 688,
        "2026-12-31": 688, "2027-01-01": 688, "2027-01-02": 688, "2027-01-03": null}},
        {"pageid": 3, "ns": 0, "title": "Tarsovay", "pageviews": {"2026-12-05": 704,
        "2026-12-06": 704, "2026-12-07": 704, "2026-12-08": 704, "2026-12-09": 704,
        "2026-12-10": 704, "2026-12-11": 704, "2026-12-12": 704, "2026-12-13": 704,
        "2026-12-14": 704, "2026-12-15": 704, "2026-12-16": 704, "2026-12-17": 704,
        "2026-12-18": 704, "2026-12-19": 704, "2026-12-20": 704, "2026-12-21": 704,
        "2026-12-22": 704, "2026-12-23": 704, "2026-12-24": 704, "2026-12-25": 704,
        "2026-12-26": 704, "2026-12-27": 704, "2026-12-28": 704, "2026-12-29": 704,
        "2026-12-30": 704, "2026-12-31": 704, "2027-01-01": 704, "2027-01-02": 704,
        "2027-01-03": null}}, {"pageid": 4, "ns": 0, "title": "Ossmark"}, {"pageid":
        5, "ns": 0, "title": "Quillon Islands"}, {"pageid": 6, "ns": 0, "title": "Dravenholt"},
        {"pageid": 7, "ns": 0, "title": "Miravel"}, {"pageid": 8, "ns": 0, "title":
        "Sundhollow"}, {"pageid": 9, "ns": 0, "title": "Kessarine Republic"}, {"pageid":
        10, "ns": 0, "title": "Norvath"}, {"pageid": 11, "ns": 0, "title": "Ilsabet
        Marrowind"}, {"pageid": 12, "ns": 0, "title": "Port Ellerine"}, {"pageid":
        13, "ns": 0, "title": "Ulmeria", "pageviews": {"2026-12-05": 548, "2026-12-06":
        548, "2026-12-07": 548, "2026-12-08": 548, "2026-12-09": 548, "2026-12-10":
        548, "2026-12-11": 548, "2026-12-12": 548, "2026-12-13": 548, "2026-12-14":
        548, "2026-12-15": 548, "2026-12-16": 548, "2026-12-17": 548, "2026-12-18":
        548, "2026-12-19": 548, "2026-12-20": 548, "2026-12-21": 548, "2026-12-22":
        548, "2026-12-23": 548, "2026-12-24": 548, "2026-12-25": 548, "2026-12-26":
        548, "2026-12-27": 548, "2026-12-28": 548, "2026-12-29": 548, "2026-12-30":
        548, "2026-12-31": 548, "2027-01-01": 548, "2027-01-02": 548, "2027-01-03":
        null}}, {"pageid": 14, "ns": 0, "title": "Zephyrine Atoll", "pageviews": {"2026-12-05":
        863, "2026-12-06": 863, "2026-12-07": 863, "2026-12-08": 863, "2026-12-09":
        863, "2026-12-10": 863, "2026-12-11": 863, "2026-12-12": 863, "2026-12-13":
        863, "2026-12-14": 863, "2026-12-15": 863, "2026-12-16": 863, "2026-12-17":
        863, "2026-12-18": 863, "2026-12-19": 863, "2026-12-20": 863, "2026-12-21":
        863, "2026-12-22": 863, "2026-12-23": 863, "2026-12-24": 863, "2026-12-25":
        863, "2026-12-26": 863, "2026-12-27": 863, "2026-12-28": 863, "2026-12-29":
        863, "2026-12-30": 863, "2026-12-31": 863, "2027-01-01": 863, "2027-01-02":
        863, "2027-01-03": null}}, {"pageid": 15, "ns": 0, "title": "List of countries
        of the Halcyon Sea"}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=2&prop=revisions&rvdir=newer&rvlimit=700&rvprop=ids|timestamp|user|userid|sha1|size|comment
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
        "comment": ""}, {"revid": 5, "parentid": 4, "user": "Example Historian", "userid":
        8, "timestamp": "2020-04-02T00:00:00Z", "size": 7520, "sha1": "4b764f71fb348f29de81e7b6aef4577ae102e54f",
        "comment": ""}, {"revid": 6, "parentid": 5, "user": "Example Historian", "userid":
        8, "timestamp": "2020-04-03T00:00:00Z", "size": 8596, "sha1": "34b63cd27f68bbab46a35a80efc2021f10d829e7",
        "comment": ""}, {"revid": 7, "parentid": 6, "user": "Example Historian", "userid":
        8, "timestamp": "2020-04-04T00:00:00Z", "size": 9659, "sha1": "e654e6620101e1d019eff346e7fd671256c88949",
        "comment": ""}, {"revid": 8, "parentid": 7, "user": "Example Linguist", "userid":
        9, "timestamp": "2021-01-27T00:00:00Z", "size": 12083, "sha1": "e523748ecdbd140fb341a735026fa84079aa5cb3",
        "comment": ""}, {"revid": 9, "parentid": 8, "user": "192.0.2.44", "anon":
        true, "userid": 0, "timestamp": "2021-11-23T00:00:00Z", "size": 12145, "sha1":
        "5dd2be8d6c6bbd8cbe5a39519a0bcab82a00af62", "comment": ""}, {"revid": 10,
        "parentid": 9, "user": "Example Patroller", "userid": 10, "timestamp": "2021-11-24T00:00:00Z",
        "size": 12083, "sha1": "e523748ecdbd140fb341a735026fa84079aa5cb3", "comment":
        ""}, {"revid": 11, "parentid": 10, "user": "Example Copyeditor", "userid":
        11, "timestamp": "2022-09-19T00:00:00Z", "size": 12105, "sha1": "c8c350eb76adf48223e8363c809923844cc01967",
        "comment": ""}, {"revid": 12, "parentid": 11, "user": "Example TidyBot", "userid":
        12, "timestamp": "2024-02-01T00:00:00Z", "size": 12127, "sha1": "06d7ad1806aac3f6d55f2ff06b3724cc54f0e133",
        "comment": ""}, {"revid": 13, "parentid": 12, "user": "Example Cartographer",
        "userid": 5, "timestamp": "2025-10-03T00:00:00Z", "size": 12169, "sha1": "1bf7817f670f6df178bdc11bad8a1edd6debf1c3",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=7&prop=revisions&rvdir=newer&rvlimit=700&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 7, "ns": 0,
        "title": "Miravel", "revisions": [{"revid": 39, "parentid": 0, "user": "Example
        Cartographer", "userid": 5, "timestamp": "2016-09-10T00:00:00Z", "size": 830,
        "sha1": "b18ab125eeded407c40115acfa782676f26b06f6", "comment": ""}, {"revid":
        40, "parentid": 39, "user": "Example Economist", "userid": 7, "timestamp":
        "2019-06-07T00:00:00Z", "size": 2406, "sha1": "dee8c11c3e042a5744356ead53117b2e57812470",
        "comment": ""}, {"revid": 41, "parentid": 40, "user": "Example Historian",
        "userid": 8, "timestamp": "2019-12-24T00:00:00Z", "size": 3127, "sha1": "1e499878d5c65e2a92f655f75da0f5e0375278ad",
        "comment": ""}, {"revid": 42, "parentid": 41, "user": "Example Linguist",
        "userid": 9, "timestamp": "2021-08-15T00:00:00Z", "size": 3630, "sha1": "90f96f8821decbab05e8deef62ee497089b69826",
        "comment": ""}, {"revid": 43, "parentid": 42, "user": "198.51.100.77", "anon":
        true, "userid": 0, "timestamp": "2022-12-28T00:00:00Z", "size": 3797, "sha1":
        "776eab66f77e2f8ace97f4d68de1b50c37b232b5", "comment": ""}, {"revid": 44,
        "parentid": 43, "user": "2001:DB8:0:0:0:0:0:5", "anon": true, "userid": 0,
        "timestamp": "2023-05-27T00:00:00Z", "size": 3853, "sha1": "b4106e5113794d151465f477e7c946f8a68361e8",
        "comment": ""}, {"revid": 45, "parentid": 44, "user": "Example Patroller",
        "userid": 10, "timestamp": "2023-05-28T00:00:00Z", "size": 3797, "sha1": "776eab66f77e2f8ace97f4d68de1b50c37b232b5",
        "comment": ""}, {"revid": 46, "parentid": 45, "user": "Example Copyeditor",
        "userid": 11, "timestamp": "2025-01-16T00:00:00Z", "size": 3840, "sha1": "8f355c20469de4a1371bc5234369e534f17b31f2",
        "comment": ""}, {"revid": 47, "parentid": 46, "user": "Example Newcomer",
        "userid": 16, "timestamp": "2025-08-14T00:00:00Z", "size": 4420, "sha1": "9752e25132d5d178e2619d5200feeecf96b74aab",
        "comment": ""}, {"revid": 48, "parentid": 47, "user": "Example TidyBot", "userid":
        12, "timestamp": "2025-12-12T00:00:00Z", "size": 4442, "sha1": "b3cbc0b9aa64fac44b5518b4f7f31d557992fd22",
        "comment": ""}, {"revid": 49, "parentid": 48, "user": "Example Copyeditor",
        "userid": 11, "timestamp": "2025-12-23T00:00:00Z", "size": 4540, "sha1": "6beaf9e455757764cd68d93b0b2f9ce1b0a8c73d",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=4&prop=revisions&rvdir=newer&rvlimit=700&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 4, "ns": 0,
        "title": "Ossmark", "revisions": [{"revid": 21, "parentid": 0, "user": "Example
        Cartographer", "userid": 5, "timestamp": "2016-02-23T00:00:00Z", "size": 805,
        "sha1": "692c807990da473eb0c9913ee6a105aa57124101", "comment": ""}, {"revid":
        22, "parentid": 21, "user": "Example Historian", "userid": 8, "timestamp":
        "2019-09-15T00:00:00Z", "size": 1067, "sha1": "3332fc055461e0b47cc067996a17d59329ec9640",
        "comment": ""}, {"revid": 23, "parentid": 22, "user": "Example Linguist",
        "userid": 9, "timestamp": "2021-06-26T00:00:00Z", "size": 1523, "sha1": "3117a77d271d0559dcbbe2102d9caf2e7170da4f",
        "comment": ""}, {"revid": 24, "parentid": 23, "user": "Example Copyeditor",
        "userid": 11, "timestamp": "2022-03-03T00:00:00Z", "size": 1540, "sha1": "92a0510a8557c4e6b9d15021a945a7c0cc2f0374",
        "comment": ""}, {"revid": 25, "parentid": 24, "user": "Example Archivist",
        "userid": 13, "timestamp": "2025-08-04T00:00:00Z", "size": 3013, "sha1": "430a5fde19b87e2a02d580573361472416613da1",
        "comment": ""}, {"revid": 26, "parentid": 25, "user": "Example Archivist",
        "userid": 13, "timestamp": "2025-09-03T00:00:00Z", "size": 4890, "sha1": "3e60a74ba02e0ea8877429a7964be37b12cf0f82",
        "comment": ""}, {"revid": 27, "parentid": 26, "user": "Example Historian",
        "userid": 8, "timestamp": "2025-11-02T00:00:00Z", "size": 4932, "sha1": "cff72f80f0f66bf43c07ebbe8b570f8221c5de4a",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=3&prop=revisions&rvdir=newer&rvlimit=700&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 3, "ns": 0,
        "title": "Tarsovay", "revisions": [{"revid": 14, "parentid": 0, "user": "Example
        Cartographer", "userid": 5, "timestamp": "2015-11-15T00:00:00Z", "size": 1075,
        "sha1": "690be6e664e657da178d039bc94e4da02e977d96", "comment": ""}, {"revid":
        15, "parentid": 14, "user": "Example Naturalist", "userid": 6, "timestamp":
        "2017-10-15T00:00:00Z", "size": 1642, "sha1": "7f5c367eaa307936f52dafdf9ea0f3520e8b2d4a",
        "comment": ""}, {"revid": 16, "parentid": 15, "user": "Example Economist",
        "userid": 7, "timestamp": "2019-02-27T00:00:00Z", "size": 3019, "sha1": "f23e01f661fd19cc923b2b6c68800dd35803116e",
        "comment": ""}, {"revid": 17, "parentid": 16, "user": "Example Historian",
        "userid": 8, "timestamp": "2020-07-11T00:00:00Z", "size": 4925, "sha1": "b74b58961142faf06e049e11532500df28a8b254",
        "comment": ""}, {"revid": 18, "parentid": 17, "user": "Example Linguist",
        "userid": 9, "timestamp": "2021-05-07T00:00:00Z", "size": 5764, "sha1": "b5dd9dcca25b3ee2a7d659832c8c113bfc13ec9c",
        "comment": ""}, {"revid": 19, "parentid": 18, "user": "Example TidyBot", "userid":
        12, "timestamp": "2024-02-11T00:00:00Z", "size": 5787, "sha1": "adb37f207ae8107d0c5c1483bd87e12a69a3053a",
        "comment": ""}, {"revid": 20, "parentid": 19, "user": "Example Copyeditor",
        "userid": 11, "timestamp": "2024-11-27T00:00:00Z", "size": 5829, "sha1": "9250eac672d063425dec3019afcd3a9028105342",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=10&prop=revisions&rvdir=newer&rvlimit=700&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 10, "ns": 0,
        "title": "Norvath", "revisions": [{"revid": 63, "parentid": 0, "user": "Example
        Cartographer", "userid": 5, "timestamp": "2018-06-22T00:00:00Z", "size": 297,
        "sha1": "2b526f4bd040cf665ee7cfab852486279cb0e505", "comment": ""}, {"revid":
        64, "parentid": 63, "user": "192.0.2.130", "anon": true, "userid": 0, "timestamp":
        "2022-01-12T00:00:00Z", "size": 1264, "sha1": "c93720fd8db1b377291ca757c0a6b9ccbb4b7208",
        "comment": ""}, {"revid": 65, "parentid": 64, "user": "192.0.2.130", "anon":
        true, "userid": 0, "timestamp": "2022-01-13T00:00:00Z", "size": 2132, "sha1":
        "53d1ee394f86b4a710b31cdd16177db8677c605c", "comment": ""}, {"revid": 66,
        "parentid": 65, "user": "Example Patroller", "userid": 10, "timestamp": "2022-07-31T00:00:00Z",
        "size": 2175, "sha1": "b64f4d475d24879311fa04fe3f570bcff7a260d4", "comment":
        ""}, {"revid": 67, "parentid": 66, "user": "Example TidyBot", "userid": 12,
        "timestamp": "2024-03-02T00:00:00Z", "size": 2218, "sha1": "072b3da7e4342ac409d727dbb7910bcff3d075c9",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=8&prop=revisions&rvdir=newer&rvlimit=700&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 8, "ns": 0,
        "title": "Sundhollow", "revisions": [{"revid": 50, "parentid": 0, "user":
        "Example Cartographer", "userid": 5, "timestamp": "2017-10-15T00:00:00Z",
        "size": 850, "sha1": "ebb8991e51d95bbf4f1e834d6c03eec4b6137586", "comment":
        ""}, {"revid": 51, "parentid": 50, "user": "Example Historian", "userid":
        8, "timestamp": "2020-10-19T00:00:00Z", "size": 1320, "sha1": "72a8dda12620494bdd84596f862d247c700ddb46",
        "comment": ""}, {"revid": 52, "parentid": 51, "user": "192.0.2.88", "anon":
        true, "userid": 0, "timestamp": "2021-05-07T00:00:00Z", "size": 1501, "sha1":
        "bfea26264aeabd23096cef3c0a5a2d2204b04cb1", "comment": ""}, {"revid": 53,
        "parentid": 52, "user": "Example Economist", "userid": 7, "timestamp": "2023-04-07T00:00:00Z",
        "size": 1860, "sha1": "992a73b69277b26e822e6cc7878f5dafd3ece86a", "comment":
        ""}, {"revid": 54, "parentid": 53, "user": "203.0.113.50", "anon": true, "userid":
        0, "timestamp": "2023-12-03T00:00:00Z", "size": 2195, "sha1": "8580d3e863c1336a42ae3a81f3a9eeaafc34e0e8",
        "comment": ""}, {"revid": 55, "parentid": 54, "user": "Example ArchiveBot",
        "userid": 14, "timestamp": "2024-08-29T00:00:00Z", "size": 2238, "sha1": "b2425bec25c8e3037b9db136df29cc4934cc2fa4",
        "comment": ""}, {"revid": 56, "parentid": 55, "user": "Example Historian",
        "userid": 8, "timestamp": "2025-12-20T00:00:00Z", "size": 2272, "sha1": "03bbdb9d50cde59032bcbfde18e7ae2a4595012a",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=6&prop=revisions&rvdir=newer&rvlimit=700&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 6, "ns": 0,
        "title": "Dravenholt", "revisions": [{"revid": 34, "parentid": 0, "user":
        "Example Forester", "userid": 15, "timestamp": "2022-06-11T00:00:00Z", "size":
        1358, "sha1": "97d67270946bffe9ecdd825533e790fae96308bb", "comment": ""},
        {"revid": 35, "parentid": 34, "user": "Example Forester", "userid": 15, "timestamp":
        "2022-06-12T00:00:00Z", "size": 2592, "sha1": "e5e2f1ef08f168614e3f7a91b960855b50e12db9",
        "comment": ""}, {"revid": 36, "parentid": 35, "user": "Example Forester",
        "userid": 15, "timestamp": "2022-06-14T00:00:00Z", "size": 3828, "sha1": "466c0a5f73285137f14698854e4260a5c913afb0",
        "comment": ""}, {"revid": 37, "parentid": 36, "user": "Example TidyBot", "userid":
        12, "timestamp": "2024-02-21T00:00:00Z", "size": 3851, "sha1": "dc0d38cd201c0aa05f655592220da01134a4fcb2",
        "comment": ""}, {"revid": 38, "parentid": 37, "user": "Example Cartographer",
        "userid": 5, "timestamp": "2025-03-07T00:00:00Z", "size": 3893, "sha1": "01f08779c92dc3daf4247f400f9ff29293625597",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=13&prop=revisions&rvdir=newer&rvlimit=700&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 13, "ns": 0,
        "title": "Ulmeria", "revisions": [{"revid": 75, "parentid": 0, "user": "198.51.100.4",
        "anon": true, "userid": 0, "timestamp": "2020-05-22T00:00:00Z", "size": 361,
        "sha1": "c53236ddf3f7749de2df188b4cea43dd6393bac4", "comment": ""}, {"revid":
        76, "parentid": 75, "user": "Example Patroller", "userid": 10, "timestamp":
        "2020-06-01T00:00:00Z", "size": 379, "sha1": "77a97ed09234d2ac8c5ab2446c418179ecd07abe",
        "comment": ""}, {"revid": 77, "parentid": 76, "user": "Example TidyBot", "userid":
        12, "timestamp": "2024-03-22T00:00:00Z", "size": 421, "sha1": "e21e5946c68d5b7c72140dba972950508113cfda",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=5&prop=revisions&rvdir=newer&rvlimit=700&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 5, "ns": 0,
        "title": "Quillon Islands", "revisions": [{"revid": 28, "parentid": 0, "user":
        "Example Cartographer", "userid": 5, "timestamp": "2016-06-02T00:00:00Z",
        "size": 547, "sha1": "1a9179cca598ce9e2b4153be3dc57b07cbe70965", "comment":
        ""}, {"revid": 29, "parentid": 28, "user": "Example Historian", "userid":
        8, "timestamp": "2018-05-03T00:00:00Z", "size": 862, "sha1": "a0123a170cdd3a7e2df33243cec760d0fecde534",
        "comment": ""}, {"revid": 30, "parentid": 29, "user": "Example Copyeditor",
        "userid": 11, "timestamp": "2018-08-11T00:00:00Z", "size": 880, "sha1": "29be12c3aadb5dab1a2209f04a58ef8961a1b48a",
        "comment": ""}, {"revid": 31, "parentid": 30, "user": "198.51.100.23", "anon":
        true, "userid": 0, "timestamp": "2023-10-24T00:00:00Z", "size": 881, "sha1":
        "2ede650af1edafa498d394348b5fda75c1d58da5", "comment": ""}, {"revid": 32,
        "parentid": 31, "user": "203.0.113.9", "anon": true, "userid": 0, "timestamp":
        "2024-04-21T00:00:00Z", "size": 1410, "sha1": "84a84db0ca86ba36471c41de1e3df25f987bddf1",
        "comment": ""}, {"revid": 33, "parentid": 32, "user": "Example ArchiveBot",
        "userid": 14, "timestamp": "2024-08-19T00:00:00Z", "size": 1452, "sha1": "777a7909140db5b51aca2217a8a418b9b2619265",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=15&prop=revisions&rvdir=newer&rvlimit=700&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 15, "ns": 0,
        "title": "List of countries of the Halcyon Sea", "revisions": [{"revid": 81,
        "parentid": 0, "user": "Example Cartographer", "userid": 5, "timestamp": "2016-12-19T00:00:00Z",
        "size": 456, "sha1": "23121892c549a38e0f7b399c397569319b4c165f", "comment":
        ""}, {"revid": 82, "parentid": 81, "user": "Example Forester", "userid": 15,
        "timestamp": "2022-06-21T00:00:00Z", "size": 515, "sha1": "bb4088ebf2ab3d844b6700023c5aff81f636e18c",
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
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=9&prop=revisions&rvdir=newer&rvlimit=700&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 9, "ns": 0,
        "title": "Kessarine Republic", "revisions": [{"revid": 57, "parentid": 0,
        "user": "Example Cartographer", "userid": 5, "timestamp": "2018-01-23T00:00:00Z",
        "size": 821, "sha1": "7e3eb5e9a08489701459c3aa33290ff012299156", "comment":
        ""}, {"revid": 58, "parentid": 57, "user": "Example Historian", "userid":
        8, "timestamp": "2024-07-10T00:00:00Z", "size": 2724, "sha1": "a8a9d9702bd2bef4d83d89524a2ed88028575faf",
        "comment": ""}, {"revid": 59, "parentid": 58, "user": "Example Naturalist",
        "userid": 6, "timestamp": "2024-09-18T00:00:00Z", "size": 3341, "sha1": "7613f2fe4f454aac07ecde58b0a2493b83b03990",
        "comment": ""}, {"revid": 60, "parentid": 59, "user": "Example Economist",
        "userid": 7, "timestamp": "2024-10-28T00:00:00Z", "size": 4950, "sha1": "bdea99bef2e59458cb7828bd88948e3a76773566",
        "comment": ""}, {"revid": 61, "parentid": 60, "user": "Example Linguist",
        "userid": 9, "timestamp": "2024-12-17T00:00:00Z", "size": 5750, "sha1": "b7021f66eaa2c2654de5d26ab0834db6d5d1a077",
        "comment": ""}, {"revid": 62, "parentid": 61, "user": "Example Copyeditor",
        "userid": 11, "timestamp": "2025-06-15T00:00:00Z", "size": 5793, "sha1": "fc6bdbd471ee5ef0784e764aabf3315d32d37d8d",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=12&prop=revisions&rvdir=newer&rvlimit=700&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 12, "ns": 0,
        "title": "Port Ellerine", "revisions": [{"revid": 71, "parentid": 0, "user":
        "Example Promoter", "userid": 17, "timestamp": "2023-08-05T00:00:00Z", "size":
        678, "sha1": "e6270660ec483523cdb647b75eae89775b87d91a", "comment": ""}, {"revid":
        72, "parentid": 71, "user": "Example Promoter", "userid": 17, "timestamp":
        "2023-08-06T00:00:00Z", "size": 1127, "sha1": "614bf5da0bb1c74bd7f4e4c7e4ce6b7bb66e85d0",
        "comment": ""}, {"revid": 73, "parentid": 72, "user": "Example TidyBot", "userid":
        12, "timestamp": "2024-03-12T00:00:00Z", "size": 1170, "sha1": "c4bfee1b30854769ac36a515e36a63e9a5046cdd",
        "comment": ""}, {"revid": 74, "parentid": 73, "user": "192.0.2.201", "anon":
        true, "userid": 0, "timestamp": "2025-12-29T00:00:00Z", "size": 1330, "sha1":
        "15bd11940344e394ece5e991c2f635d4dcd12e03", "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=11&prop=revisions&rvdir=newer&rvlimit=700&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 11, "ns": 0,
        "title": "Ilsabet Marrowind", "revisions": [{"revid": 68, "parentid": 0, "user":
        "Example Economist", "userid": 7, "timestamp": "2022-04-22T00:00:00Z", "size":
        709, "sha1": "750145109b711619a3fd6cf6b2f4ca868bd9ce89", "comment": ""}, {"revid":
        69, "parentid": 68, "user": "Example Patroller", "userid": 10, "timestamp":
        "2022-05-02T00:00:00Z", "size": 736, "sha1": "f395eab3401f410c02afb4e883aea9e131227bc2",
        "comment": ""}, {"revid": 70, "parentid": 69, "user": "203.0.113.201", "anon":
        true, "userid": 0, "timestamp": "2025-06-05T00:00:00Z", "size": 953, "sha1":
        "906f7acb251eb044463439096bf812a9a4cc1a26", "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&pageids=14&prop=revisions&rvdir=newer&rvlimit=700&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 14, "ns": 0,
        "title": "Zephyrine Atoll", "revisions": [{"revid": 78, "parentid": 0, "user":
        "Example Voyager", "userid": 18, "timestamp": "2025-08-24T00:00:00Z", "size":
        1156, "sha1": "f886902002b46ff29296642082593910a06c39c1", "comment": ""},
        {"revid": 79, "parentid": 78, "user": "Example Voyager", "userid": 18, "timestamp":
        "2025-08-26T00:00:00Z", "size": 1550, "sha1": "e65357cd149faf943e994eb35fe7e513162a80c6",
        "comment": ""}, {"revid": 80, "parentid": 79, "user": "Example Patroller",
        "userid": 10, "timestamp": "2025-09-23T00:00:00Z", "size": 1593, "sha1": "554df6c9c371e8b8021f401bba217b71da1ae2cb",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&revids=2|3|4|7|8|11|12|39|40|41|42|43|46|47|48|21|22|23|24|26|14|15|16|17|18|19|63|65|66|50|51|52|53|54|55|36|37|75|76|28|29|30|31|32|81|82|83|57|58|59|60|61|72|73|68|69|79&rvprop=ids|timestamp|content&rvslots=main
  response:
    body:
      string: "{\"batchcomplete\": true, \"query\": {\"pages\": [{\"pageid\": 2, \"ns\":
        0, \"title\": \"Veltrania\", \"revisions\": [{\"revid\": 2, \"parentid\":
        0, \"timestamp\": \"2015-04-29T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\":
        \"wikitext\", \"contentformat\": \"text/x-wiki\", \"content\": \"{{Short description|Invented
        country on the Halcyon Sea}}\\n{{Infobox country\\n| name = Veltrania\\n|
        image_flag = Flag of Veltrania.svg\\n| image_map = Veltrania locator map.svg\\n|
        capital = [[Aldermouth]]\\n| official_languages = [[Veltranian language|Veltranian]]\\n|
        area_km2 = 84,210\\n| population_census = 6,412,000\\n| currency = [[Veltranian
        crown]]\\n}}\\n'''Veltrania''' is an invented country on the northern shore
        of the [[Halcyon Sea]]. It borders [[Ossmark]] to the west and [[Tarsovay]]
        to the east. Its capital and largest city is [[Aldermouth]], and most of its
        6.4 million people live on the plain of the [[River Senn]].\\n\\n== Geography
        ==\\n[[File:Senn delta from the air.jpg|thumb|alt=A river dividing among green
        fields|The delta of the Senn]]\\nVeltrania has an area of 84,210 square kilometres.<ref
        name=\\\"atlas\\\">{{cite book |last=Haldane |first=Orrin |title=An Atlas
        of the Halcyon Sea |publisher=Example Press |year=2012 |pages=20\u201327}}</ref>
        The southern two thirds of the country are a plain of [[clay]] and [[peat]],
        of which about a fifth lies below the level of the highest tides. The land
        rises northward through sandy [[heath]] to the [[Grey Fells]].<ref name=\\\"atlas\\\"
        /> The highest point is Mount Orrel.<ref name=\\\"survey\\\">{{cite web |url=https://survey.example.org/veltrania/heights
        |title=Principal heights |publisher=Veltranian Survey |access-date=4 March
        2015}}</ref> The Senn is navigable for 310 kilometres, and canals join it
        to every town of more than twenty thousand people.<ref name=\\\"atlas\\\"
        />\\n\\n== See also ==\\n* [[List of countries of the Halcyon Sea]]\\n\\n==
        References ==\\n{{Reflist}}\\n[[Category:Invented demonstration articles]]\"}}},
        {\"revid\": 3, \"parentid\": 2, \"timestamp\": \"2017-07-07T00:00:00Z\", \"slots\":
        {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\": \"text/x-wiki\",
        \"content\": \"{{Short description|Invented country on the Halcyon Sea}}\\n{{Infobox
        country\\n| name = Veltrania\\n| image_flag = Flag of Veltrania.svg\\n| image_map
        = Veltrania locator map.svg\\n| capital = [[Aldermouth]]\\n| official_languages
        = [[Veltranian language|Veltranian]]\\n| area_km2 = 84,210\\n| population_census
        = 6,412,000\\n| currency = [[Veltranian crown]]\\n}}\\n'''Veltrania''' is
        an invented country on the northern shore of the [[Halcyon Sea]]. It borders
        [[Ossmark]] to the west and [[Tarsovay]] to the east. Its capital and largest
        city is [[Aldermouth]], and most of its 6.4 million people live on the plain
        of the [[River Senn]].\\n\\n== Geography ==\\n[[File:Senn delta from the air.jpg|thumb|alt=A
        river dividing among green fields|The delta of the Senn]]\\nVeltrania has
        an area of 84,210 square kilometres.<ref name=\\\"atlas\\\">{{cite book |last=Haldane
        |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012
        |pages=20\u201327}}</ref> The southern two thirds of the country are a plain
        of [[clay]] and [[peat]], of which about a fifth lies below the level of the
        highest tides. The land rises northward through sandy [[heath]] to the [[Grey
        Fells]].<ref name=\\\"atlas\\\" /> The highest point is Mount Orrel.<ref name=\\\"survey\\\">{{cite
        web |url=https://survey.example.org/veltrania/heights |title=Principal heights
        |publisher=Veltranian Survey |access-date=4 March 2015}}</ref> The Senn is
        navigable for 310 kilometres, and canals join it to every town of more than
        twenty thousand people.<ref name=\\\"atlas\\\" />\\n\\n=== Climate and wildlife
        ===\\nThe climate is [[oceanic climate|oceanic]], with cool summers and damp,
        windy winters. Rain falls on about 190 days a year at the coast, and snow
        lies for three months in the fells.<ref>{{cite web |url=https://weather.example.org/normals/veltrania
        |title=Climate normals |publisher=Halcyon Weather Office |access-date=1 July
        2017}}</ref> The canals once froze in most winters, but have done so only
        six times since 1990.<ref>{{cite journal |last=Imrie |first=Tamsin |title=Ice
        days on the Senn canals |journal=Halcyon Geographical Review |volume=61 |year=2017
        |pages=77\u201392}}</ref>\\n\\n[[File:Spoonbills in the Senn delta.jpg|thumb|left|alt=White
        wading birds|Spoonbills returned to the delta in 1988.]]\\nThe [[mudflat]]s
        of the delta feed some two million migrating birds each spring. [[Spoonbill]]s
        and [[otter]]s, both lost to pollution in the 1950s, returned after the tanneries
        were required to treat their waste.{{sfn|Lorimer|2014|pp=33\u201338}} Little
        of the original [[oak]] forest survived the age of wooden ships, and most
        present woodland was planted after 1880.{{sfn|Lorimer|2014|p=72}} Four [[national
        park]]s together protect nine percent of the land.{{sfn|Lorimer|2014|p=140}}\\n\\n==
        See also ==\\n* [[List of countries of the Halcyon Sea]]\\n\\n== References
        ==\\n{{Reflist}}\\n\\n* {{cite book |last=Lorimer |first=Wren |title=Wildlife
        of the Northern Shore |publisher=Example Press |year=2014}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 4, \"parentid\": 3, \"timestamp\":
        \"2018-11-19T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Short description|Invented
        country on the Halcyon Sea}}\\n{{Infobox country\\n| name = Veltrania\\n|
        image_flag = Flag of Veltrania.svg\\n| image_map = Veltrania locator map.svg\\n|
        capital = [[Aldermouth]]\\n| official_languages = [[Veltranian language|Veltranian]]\\n|
        area_km2 = 84,210\\n| population_census = 6,412,000\\n| currency = [[Veltranian
        crown]]\\n}}\\n'''Veltrania''' is an invented country on the northern shore
        of the [[Halcyon Sea]]. It borders [[Ossmark]] to the west and [[Tarsovay]]
        to the east. Its capital and largest city is [[Aldermouth]], and most of its
        6.4 million people live on the plain of the [[River Senn]].\\n\\n== Geography
        ==\\n[[File:Senn delta from the air.jpg|thumb|alt=A river dividing among green
        fields|The delta of the Senn]]\\nVeltrania has an area of 84,210 square kilometres.<ref
        name=\\\"atlas\\\">{{cite book |last=Haldane |first=Orrin |title=An Atlas
        of the Halcyon Sea |publisher=Example Press |year=2012 |pages=20\u201327}}</ref>
        The southern two thirds of the country are a plain of [[clay]] and [[peat]],
        of which about a fifth lies below the level of the highest tides. The land
        rises northward through sandy [[heath]] to the [[Grey Fells]].<ref name=\\\"atlas\\\"
        /> The highest point is Mount Orrel.<ref name=\\\"survey\\\">{{cite web |url=https://survey.example.org/veltrania/heights
        |title=Principal heights |publisher=Veltranian Survey |access-date=4 March
        2015}}</ref> The Senn is navigable for 310 kilometres, and canals join it
        to every town of more than twenty thousand people.<ref name=\\\"atlas\\\"
        />\\n\\n=== Climate and wildlife ===\\nThe climate is [[oceanic climate|oceanic]],
        with cool summers and damp, windy winters. Rain falls on about 190 days a
        year at the coast, and snow lies for three months in the fells.<ref>{{cite
        web |url=https://weather.example.org/normals/veltrania |title=Climate normals
        |publisher=Halcyon Weather Office |access-date=1 July 2017}}</ref> The canals
        once froze in most winters, but have done so only six times since 1990.<ref>{{cite
        journal |last=Imrie |first=Tamsin |title=Ice days on the Senn canals |journal=Halcyon
        Geographical Review |volume=61 |year=2017 |pages=77\u201392}}</ref>\\n\\n[[File:Spoonbills
        in the Senn delta.jpg|thumb|left|alt=White wading birds|Spoonbills returned
        to the delta in 1988.]]\\nThe [[mudflat]]s of the delta feed some two million
        migrating birds each spring. [[Spoonbill]]s and [[otter]]s, both lost to pollution
        in the 1950s, returned after the tanneries were required to treat their waste.{{sfn|Lorimer|2014|pp=33\u201338}}
        Little of the original [[oak]] forest survived the age of wooden ships, and
        most present woodland was planted after 1880.{{sfn|Lorimer|2014|p=72}} Four
        [[national park]]s together protect nine percent of the land.{{sfn|Lorimer|2014|p=140}}\\n\\n==
        Government ==\\n[[File:Counting House, Aldermouth.jpg|thumb|alt=A brick hall
        with a clock tower|The Assembly meets in the Counting House.]]\\nThe Assembly
        has 151 members, who are elected for four years by [[proportional representation]].
        It chooses the [[prime minister]], and can remove one only by naming a successor.{{sfn|Dunmore|2015|pp=18\u201321}}
        No party has won a majority since 1946, so that governments are [[coalition
        government|coalitions]], usually of three parties. The president is elected
        separately and has few powers beyond referring a bill to the Constitutional
        Court.{{sfn|Dunmore|2015|p=44}}\\n\\nThe country is divided into nine provinces,
        which run schools, hospitals and roads. Alongside them stand twenty-two [[water
        board]]s, whose borders follow the drainage of the land.{{sfn|Dunmore|2015|p=90}}
        The boards are older than the state, hold their own elections and levy their
        own tax. In a flood they may requisition any vehicle or building, a power
        last used in 2007.{{sfn|Dunmore|2015|pp=96\u201399}}\\n\\n== Economy ==\\n[[File:Aldermouth
        shipyard.jpg|thumb|alt=Cranes above a hull|A dredger under construction at
        Aldermouth]]\\nServices employ seven in ten workers, but manufacturing supplies
        most of the country's earnings abroad. Veltrania exports ships, instruments
        and cheese.<ref name=\\\"trade\\\">{{cite web |url=https://statistics.example.org/veltrania/trade
        |title=Trade in goods |publisher=Statistics Veltrania |date=12 February 2018
        |access-date=3 November 2018}}</ref> The yards lost the market for large cargo
        vessels in the 1970s, and survived by turning to [[dredger]]s, ferries and
        research ships.{{sfn|Farrant|2013|pp=201\u2013207}} The instrument makers
        of [[Tollen]] began as suppliers of tide gauges to the water boards, and now
        sell mainly to hospitals.{{sfn|Farrant|2013|p=230}}\\n\\nThe currency is the
        Veltranian crown.<ref name=\\\"trade\\\" /> Farms are small, and nearly all
        belong to [[cooperative]]s that process and sell their milk.{{sfn|Farrant|2013|p=88}}
        [[Wind power|Wind]] supplied 46 percent of electricity in 2017, and most of
        the remainder was bought from the dams of Tarsovay.<ref>{{cite news |last=Oakes
        |first=Linnet |title=Wind passes imports for the first time |work=Aldermouth
        Courier |date=19 January 2018 |url=https://courier.example.com/2018/wind}}</ref>
        Barges carry a third of all inland freight, a larger share than the railways.{{sfn|Farrant|2013|p=154}}\\n\\n==
        See also ==\\n* [[List of countries of the Halcyon Sea]]\\n\\n== References
        ==\\n{{Reflist}}\\n\\n* {{cite book |last=Dunmore |first=Petra |title=Governing
        Veltrania |publisher=Example Press |year=2015}}\\n* {{cite book |last=Farrant
        |first=Joss |title=Economies of the Halcyon Sea |publisher=Example Press |year=2013}}\\n*
        {{cite book |last=Lorimer |first=Wren |title=Wildlife of the Northern Shore
        |publisher=Example Press |year=2014}}\\n[[Category:Invented demonstration
        articles]]\"}}}, {\"revid\": 7, \"parentid\": 6, \"timestamp\": \"2020-04-04T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"{{Short description|Invented country on the
        Halcyon Sea}}\\n{{Infobox country\\n| name = Veltrania\\n| image_flag = Flag
        of Veltrania.svg\\n| image_map = Veltrania locator map.svg\\n| capital = [[Aldermouth]]\\n|
        official_languages = [[Veltranian language|Veltranian]]\\n| area_km2 = 84,210\\n|
        population_census = 6,412,000\\n| currency = [[Veltranian crown]]\\n}}\\n'''Veltrania'''
        is an invented country on the northern shore of the [[Halcyon Sea]]. It borders
        [[Ossmark]] to the west and [[Tarsovay]] to the east. Its capital and largest
        city is [[Aldermouth]], and most of its 6.4 million people live on the plain
        of the [[River Senn]].\\n\\nThe country grew out of a league of [[salt]]-trading
        towns, which accepted a common ruler in 1412. Two centuries of prosperity
        ended when the Senn changed its course and left the chief port without a harbour.
        The cost of the canals that followed forced the crown to summon a [[parliament]],
        and the monarchy was abolished by [[referendum]] in 1921.\\n\\nModern Veltrania
        is a [[parliamentary republic]] with a single chamber. Its economy rests on
        [[shipbuilding]], precision instruments and [[dairy farming]]. It is known
        abroad for its elected water boards, for its choral singing, and for a winter
        skating race that passes through all nine of the old league towns.\\n\\n==
        History ==\\n=== The salt towns ===\\n[[File:Salt pans at Wrenhithe.jpg|thumb|alt=Shallow
        square ponds beside the sea|The salt pans at Wrenhithe were worked for eight
        centuries.]]\\nThe earliest known settlements stood on artificial mounds in
        the coastal [[marsh]]es. Excavations at [[Wrenhithe]] have uncovered clay
        boiling vessels, which show that salt was made there by the seventh century.{{sfn|Pellow|2004|pp=11\u201314}}
        The trade drew merchants from across the sea, and by 1200 nine towns had walls,
        mints and courts of their own.{{sfn|Pellow|2004|p=29}} They quarrelled often,
        but they shared a system of weights and met each autumn to fix the price of
        a barrel.{{sfn|Anstruth|2011|p=40}}\\n\\nA blockade by the Ossmark fleet in
        1409 showed how little the towns could do apart. After three years of hunger
        their delegates offered a crown to [[Maud of Senn]], who had brought grain
        through the marshes by night.{{sfn|Anstruth|2011|pp=52\u201355}} Her charter
        left each town its own laws, and reserved to the crown only war, coinage and
        the upkeep of the [[sea wall]]s.{{sfn|Pellow|2004|p=71}} Historians have disagreed
        over whether she intended a kingdom or merely a lasting alliance.{{sfn|Anstruth|2011|p=58}}{{sfn|Corrow|2016|p=9}}\\n\\n===
        Flood and parliament ===\\n[[File:The flood of 1634.jpg|thumb|left|alt=An
        engraving of boats among rooftops|The flood of 1634, in an engraving made
        the next year]]\\nIn November 1634 a [[storm surge]] broke the walls in forty
        places. When the water fell, the Senn had found a new mouth thirty kilometres
        to the east, and the harbour of Wrenhithe was a field of mud.{{sfn|Corrow|2016|pp=101\u2013104}}
        Parish registers suggest that one person in twelve drowned or died in the
        winter that followed.{{sfn|Corrow|2016|p=110}} The court moved to the fishing
        village of Aldermouth, which now commanded the river.{{sfn|Pellow|2004|p=150}}\\n\\nThe
        crown could not pay for new walls and canals from its own estates. The towns
        agreed to a land tax in 1641, on condition that their delegates should audit
        the accounts every year.{{sfn|Anstruth|2011|p=133}} This meeting of auditors
        became the [[Veltranian Assembly]], which gained the right to propose laws
        in 1702 and to dismiss ministers in 1788.{{sfn|Anstruth|2011|pp=160, 204}}
        Its members still sit at long counting tables.{{sfn|Corrow|2016|p=188}}\\n\\n===
        Republic ===\\nRailways and iron ships drew a third of the rural population
        into the cities during the nineteenth century. A strike of riveters in 1897
        spread to every port, and ended with the vote for all adult men; women gained
        it eleven years later.{{sfn|Corrow|2016|pp=240\u2013246}} When the last king
        died without an heir, the Assembly put the succession to the people, who chose
        a [[republic]] by a margin of three to two.{{sfn|Anstruth|2011|p=301}} Veltrania
        was a founding member of the [[Halcyon League]] in 1958, and settled its last
        border dispute, with Tarsovay, in 1974.<ref>{{cite web |url=https://league.example.org/history
        |title=Sixty years of the League |publisher=Halcyon League |date=2 May 2018
        |access-date=9 June 2019}}</ref>\\n\\n== Geography ==\\n[[File:Senn delta
        from the air.jpg|thumb|alt=A river dividing among green fields|The delta of
        the Senn]]\\nVeltrania has an area of 84,210 square kilometres.<ref name=\\\"atlas\\\">{{cite
        book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=20\u201327}}</ref> The southern two thirds of the
        country are a plain of [[clay]] and [[peat]], of which about a fifth lies
        below the level of the highest tides. The land rises northward through sandy
        [[heath]] to the [[Grey Fells]].<ref name=\\\"atlas\\\" /> The highest point
        is Mount Orrel.<ref name=\\\"survey\\\">{{cite web |url=https://survey.example.org/veltrania/heights
        |title=Principal heights |publisher=Veltranian Survey |access-date=4 March
        2015}}</ref> The Senn is navigable for 310 kilometres, and canals join it
        to every town of more than twenty thousand people.<ref name=\\\"atlas\\\"
        />\\n\\n=== Climate and wildlife ===\\nThe climate is [[oceanic climate|oceanic]],
        with cool summers and damp, windy winters. Rain falls on about 190 days a
        year at the coast, and snow lies for three months in the fells.<ref>{{cite
        web |url=https://weather.example.org/normals/veltrania |title=Climate normals
        |publisher=Halcyon Weather Office |access-date=1 July 2017}}</ref> The canals
        once froze in most winters, but have done so only six times since 1990.<ref>{{cite
        journal |last=Imrie |first=Tamsin |title=Ice days on the Senn canals |journal=Halcyon
        Geographical Review |volume=61 |year=2017 |pages=77\u201392}}</ref>\\n\\n[[File:Spoonbills
        in the Senn delta.jpg|thumb|left|alt=White wading birds|Spoonbills returned
        to the delta in 1988.]]\\nThe [[mudflat]]s of the delta feed some two million
        migrating birds each spring. [[Spoonbill]]s and [[otter]]s, both lost to pollution
        in the 1950s, returned after the tanneries were required to treat their waste.{{sfn|Lorimer|2014|pp=33\u201338}}
        Little of the original [[oak]] forest survived the age of wooden ships, and
        most present woodland was planted after 1880.{{sfn|Lorimer|2014|p=72}} Four
        [[national park]]s together protect nine percent of the land.{{sfn|Lorimer|2014|p=140}}\\n\\n==
        Government ==\\n[[File:Counting House, Aldermouth.jpg|thumb|alt=A brick hall
        with a clock tower|The Assembly meets in the Counting House.]]\\nThe Assembly
        has 151 members, who are elected for four years by [[proportional representation]].
        It chooses the [[prime minister]], and can remove one only by naming a successor.{{sfn|Dunmore|2015|pp=18\u201321}}
        No party has won a majority since 1946, so that governments are [[coalition
        government|coalitions]], usually of three parties. The president is elected
        separately and has few powers beyond referring a bill to the Constitutional
        Court.{{sfn|Dunmore|2015|p=44}}\\n\\nThe country is divided into nine provinces,
        which run schools, hospitals and roads. Alongside them stand twenty-two [[water
        board]]s, whose borders follow the drainage of the land.{{sfn|Dunmore|2015|p=90}}
        The boards are older than the state, hold their own elections and levy their
        own tax. In a flood they may requisition any vehicle or building, a power
        last used in 2007.{{sfn|Dunmore|2015|pp=96\u201399}}\\n\\n== Economy ==\\n[[File:Aldermouth
        shipyard.jpg|thumb|alt=Cranes above a hull|A dredger under construction at
        Aldermouth]]\\nServices employ seven in ten workers, but manufacturing supplies
        most of the country's earnings abroad. Veltrania exports ships, instruments
        and cheese.<ref name=\\\"trade\\\">{{cite web |url=https://statistics.example.org/veltrania/trade
        |title=Trade in goods |publisher=Statistics Veltrania |date=12 February 2018
        |access-date=3 November 2018}}</ref> The yards lost the market for large cargo
        vessels in the 1970s, and survived by turning to [[dredger]]s, ferries and
        research ships.{{sfn|Farrant|2013|pp=201\u2013207}} The instrument makers
        of [[Tollen]] began as suppliers of tide gauges to the water boards, and now
        sell mainly to hospitals.{{sfn|Farrant|2013|p=230}}\\n\\nThe currency is the
        Veltranian crown.<ref name=\\\"trade\\\" /> Farms are small, and nearly all
        belong to [[cooperative]]s that process and sell their milk.{{sfn|Farrant|2013|p=88}}
        [[Wind power|Wind]] supplied 46 percent of electricity in 2017, and most of
        the remainder was bought from the dams of Tarsovay.<ref>{{cite news |last=Oakes
        |first=Linnet |title=Wind passes imports for the first time |work=Aldermouth
        Courier |date=19 January 2018 |url=https://courier.example.com/2018/wind}}</ref>
        Barges carry a third of all inland freight, a larger share than the railways.{{sfn|Farrant|2013|p=154}}\\n\\n==
        See also ==\\n* [[List of countries of the Halcyon Sea]]\\n\\n== References
        ==\\n{{Reflist}}\\n\\n=== Works cited ===\\n* {{cite book |last=Anstruth |first=Bram
        |title=Crown and Counting House |publisher=Example Press |year=2011}}\\n*
        {{cite book |last=Corrow |first=Nessa |title=The Drowned Port |publisher=Example
        Press |year=2016}}\\n* {{cite book |last=Pellow |first=Ivo |title=The Salt
        Towns |publisher=Example Press |year=2004}}\\n* {{cite book |last=Dunmore
        |first=Petra |title=Governing Veltrania |publisher=Example Press |year=2015}}\\n*
        {{cite book |last=Farrant |first=Joss |title=Economies of the Halcyon Sea
        |publisher=Example Press |year=2013}}\\n* {{cite book |last=Lorimer |first=Wren
        |title=Wildlife of the Northern Shore |publisher=Example Press |year=2014}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 8, \"parentid\": 7, \"timestamp\":
        \"2021-01-27T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Short description|Invented
        country on the Halcyon Sea}}\\n{{Infobox country\\n| name = Veltrania\\n|
        image_flag = Flag of Veltrania.svg\\n| image_map = Veltrania locator map.svg\\n|
        capital = [[Aldermouth]]\\n| official_languages = [[Veltranian language|Veltranian]]\\n|
        area_km2 = 84,210\\n| population_census = 6,412,000\\n| currency = [[Veltranian
        crown]]\\n}}\\n'''Veltrania''' is an invented country on the northern shore
        of the [[Halcyon Sea]]. It borders [[Ossmark]] to the west and [[Tarsovay]]
        to the east. Its capital and largest city is [[Aldermouth]], and most of its
        6.4 million people live on the plain of the [[River Senn]].\\n\\nThe country
        grew out of a league of [[salt]]-trading towns, which accepted a common ruler
        in 1412. Two centuries of prosperity ended when the Senn changed its course
        and left the chief port without a harbour. The cost of the canals that followed
        forced the crown to summon a [[parliament]], and the monarchy was abolished
        by [[referendum]] in 1921.\\n\\nModern Veltrania is a [[parliamentary republic]]
        with a single chamber. Its economy rests on [[shipbuilding]], precision instruments
        and [[dairy farming]]. It is known abroad for its elected water boards, for
        its choral singing, and for a winter skating race that passes through all
        nine of the old league towns.\\n\\n== History ==\\n=== The salt towns ===\\n[[File:Salt
        pans at Wrenhithe.jpg|thumb|alt=Shallow square ponds beside the sea|The salt
        pans at Wrenhithe were worked for eight centuries.]]\\nThe earliest known
        settlements stood on artificial mounds in the coastal [[marsh]]es. Excavations
        at [[Wrenhithe]] have uncovered clay boiling vessels, which show that salt
        was made there by the seventh century.{{sfn|Pellow|2004|pp=11\u201314}} The
        trade drew merchants from across the sea, and by 1200 nine towns had walls,
        mints and courts of their own.{{sfn|Pellow|2004|p=29}} They quarrelled often,
        but they shared a system of weights and met each autumn to fix the price of
        a barrel.{{sfn|Anstruth|2011|p=40}}\\n\\nA blockade by the Ossmark fleet in
        1409 showed how little the towns could do apart. After three years of hunger
        their delegates offered a crown to [[Maud of Senn]], who had brought grain
        through the marshes by night.{{sfn|Anstruth|2011|pp=52\u201355}} Her charter
        left each town its own laws, and reserved to the crown only war, coinage and
        the upkeep of the [[sea wall]]s.{{sfn|Pellow|2004|p=71}} Historians have disagreed
        over whether she intended a kingdom or merely a lasting alliance.{{sfn|Anstruth|2011|p=58}}{{sfn|Corrow|2016|p=9}}\\n\\n===
        Flood and parliament ===\\n[[File:The flood of 1634.jpg|thumb|left|alt=An
        engraving of boats among rooftops|The flood of 1634, in an engraving made
        the next year]]\\nIn November 1634 a [[storm surge]] broke the walls in forty
        places. When the water fell, the Senn had found a new mouth thirty kilometres
        to the east, and the harbour of Wrenhithe was a field of mud.{{sfn|Corrow|2016|pp=101\u2013104}}
        Parish registers suggest that one person in twelve drowned or died in the
        winter that followed.{{sfn|Corrow|2016|p=110}} The court moved to the fishing
        village of Aldermouth, which now commanded the river.{{sfn|Pellow|2004|p=150}}\\n\\nThe
        crown could not pay for new walls and canals from its own estates. The towns
        agreed to a land tax in 1641, on condition that their delegates should audit
        the accounts every year.{{sfn|Anstruth|2011|p=133}} This meeting of auditors
        became the [[Veltranian Assembly]], which gained the right to propose laws
        in 1702 and to dismiss ministers in 1788.{{sfn|Anstruth|2011|pp=160, 204}}
        Its members still sit at long counting tables.{{sfn|Corrow|2016|p=188}}\\n\\n===
        Republic ===\\nRailways and iron ships drew a third of the rural population
        into the cities during the nineteenth century. A strike of riveters in 1897
        spread to every port, and ended with the vote for all adult men; women gained
        it eleven years later.{{sfn|Corrow|2016|pp=240\u2013246}} When the last king
        died without an heir, the Assembly put the succession to the people, who chose
        a [[republic]] by a margin of three to two.{{sfn|Anstruth|2011|p=301}} Veltrania
        was a founding member of the [[Halcyon League]] in 1958, and settled its last
        border dispute, with Tarsovay, in 1974.<ref>{{cite web |url=https://league.example.org/history
        |title=Sixty years of the League |publisher=Halcyon League |date=2 May 2018
        |access-date=9 June 2019}}</ref>\\n\\n== Geography ==\\n[[File:Senn delta
        from the air.jpg|thumb|alt=A river dividing among green fields|The delta of
        the Senn]]\\nVeltrania has an area of 84,210 square kilometres.<ref name=\\\"atlas\\\">{{cite
        book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=20\u201327}}</ref> The southern two thirds of the
        country are a plain of [[clay]] and [[peat]], of which about a fifth lies
        below the level of the highest tides. The land rises northward through sandy
        [[heath]] to the [[Grey Fells]].<ref name=\\\"atlas\\\" /> The highest point
        is Mount Orrel.<ref name=\\\"survey\\\">{{cite web |url=https://survey.example.org/veltrania/heights
        |title=Principal heights |publisher=Veltranian Survey |access-date=4 March
        2015}}</ref> The Senn is navigable for 310 kilometres, and canals join it
        to every town of more than twenty thousand people.<ref name=\\\"atlas\\\"
        />\\n\\n=== Climate and wildlife ===\\nThe climate is [[oceanic climate|oceanic]],
        with cool summers and damp, windy winters. Rain falls on about 190 days a
        year at the coast, and snow lies for three months in the fells.<ref>{{cite
        web |url=https://weather.example.org/normals/veltrania |title=Climate normals
        |publisher=Halcyon Weather Office |access-date=1 July 2017}}</ref> The canals
        once froze in most winters, but have done so only six times since 1990.<ref>{{cite
        journal |last=Imrie |first=Tamsin |title=Ice days on the Senn canals |journal=Halcyon
        Geographical Review |volume=61 |year=2017 |pages=77\u201392}}</ref>\\n\\n[[File:Spoonbills
        in the Senn delta.jpg|thumb|left|alt=White wading birds|Spoonbills returned
        to the delta in 1988.]]\\nThe [[mudflat]]s of the delta feed some two million
        migrating birds each spring. [[Spoonbill]]s and [[otter]]s, both lost to pollution
        in the 1950s, returned after the tanneries were required to treat their waste.{{sfn|Lorimer|2014|pp=33\u201338}}
        Little of the original [[oak]] forest survived the age of wooden ships, and
        most present woodland was planted after 1880.{{sfn|Lorimer|2014|p=72}} Four
        [[national park]]s together protect nine percent of the land.{{sfn|Lorimer|2014|p=140}}\\n\\n==
        Government ==\\n[[File:Counting House, Aldermouth.jpg|thumb|alt=A brick hall
        with a clock tower|The Assembly meets in the Counting House.]]\\nThe Assembly
        has 151 members, who are elected for four years by [[proportional representation]].
        It chooses the [[prime minister]], and can remove one only by naming a successor.{{sfn|Dunmore|2015|pp=18\u201321}}
        No party has won a majority since 1946, so that governments are [[coalition
        government|coalitions]], usually of three parties. The president is elected
        separately and has few powers beyond referring a bill to the Constitutional
        Court.{{sfn|Dunmore|2015|p=44}}\\n\\nThe country is divided into nine provinces,
        which run schools, hospitals and roads. Alongside them stand twenty-two [[water
        board]]s, whose borders follow the drainage of the land.{{sfn|Dunmore|2015|p=90}}
        The boards are older than the state, hold their own elections and levy their
        own tax. In a flood they may requisition any vehicle or building, a power
        last used in 2007.{{sfn|Dunmore|2015|pp=96\u201399}}\\n\\n== Economy ==\\n[[File:Aldermouth
        shipyard.jpg|thumb|alt=Cranes above a hull|A dredger under construction at
        Aldermouth]]\\nServices employ seven in ten workers, but manufacturing supplies
        most of the country's earnings abroad. Veltrania exports ships, instruments
        and cheese.<ref name=\\\"trade\\\">{{cite web |url=https://statistics.example.org/veltrania/trade
        |title=Trade in goods |publisher=Statistics Veltrania |date=12 February 2018
        |access-date=3 November 2018}}</ref> The yards lost the market for large cargo
        vessels in the 1970s, and survived by turning to [[dredger]]s, ferries and
        research ships.{{sfn|Farrant|2013|pp=201\u2013207}} The instrument makers
        of [[Tollen]] began as suppliers of tide gauges to the water boards, and now
        sell mainly to hospitals.{{sfn|Farrant|2013|p=230}}\\n\\nThe currency is the
        Veltranian crown.<ref name=\\\"trade\\\" /> Farms are small, and nearly all
        belong to [[cooperative]]s that process and sell their milk.{{sfn|Farrant|2013|p=88}}
        [[Wind power|Wind]] supplied 46 percent of electricity in 2017, and most of
        the remainder was bought from the dams of Tarsovay.<ref>{{cite news |last=Oakes
        |first=Linnet |title=Wind passes imports for the first time |work=Aldermouth
        Courier |date=19 January 2018 |url=https://courier.example.com/2018/wind}}</ref>
        Barges carry a third of all inland freight, a larger share than the railways.{{sfn|Farrant|2013|p=154}}\\n\\n==
        People ==\\nVeltrania has a population of 6,412,000.<ref name=\\\"census\\\">{{cite
        web |url=https://statistics.example.org/veltrania/census |title=Census results
        |publisher=Statistics Veltrania |year=2020 |access-date=8 December 2020}}</ref>
        Three quarters live in towns, and one in nine was born abroad, most often
        in [[Miravel]] or the [[Quillon Islands]]. Deaths have outnumbered births
        since 2014, so that the population now grows only through [[immigration]].<ref
        name=\\\"census\\\" />\\n\\nThe official language is Veltranian.{{sfn|Garrick|2009|p=3}}
        It is close enough to the speech of Ossmark for neighbours to converse, although
        the two are spelled very differently. The written standard follows the dialect
        of the drowned port of Wrenhithe, whose clerks moved with the court.{{sfn|Garrick|2009|pp=47\u201350}}
        About sixty thousand people in the north speak [[Fellish]], which has been
        taught in the schools there since 1982.{{sfn|Garrick|2009|p=212}} Education
        is compulsory to the age of seventeen, and the three [[university|universities]]
        charge no fees.{{sfn|Dunmore|2015|p=131}}\\n\\n== Culture ==\\n[[File:Nine
        Towns Race 1997.jpg|thumb|alt=Skaters on a canal|The Nine Towns Race of 1997]]\\nGangs
        who repaired the sea walls kept time by singing in parts, and the custom outlived
        the work. About one adult in ten belongs to a [[choir]], and the national
        festival fills the capital every third summer.{{sfn|Ketteridge|2010|pp=15\u201319}}
        The novelist [[Edda Thorne]] called her country \\\"a committee that has learned
        to sing\\\".{{sfn|Ketteridge|2010|p=2}} Painters of the Aldermouth school,
        active around 1700, are noted for wide skies and for exact records of locks
        and pumps.{{sfn|Ketteridge|2010|p=84}}\\n\\nThe cooking relies on [[herring]],
        [[rye]] and hard cheese, with more salt than doctors advise.{{sfn|Ketteridge|2010|p=160}}
        [[Rowing (sport)|Rowing]] is the most widely played sport. The Nine Towns
        Race, skated over 180 kilometres of canal, is held at two days' notice whenever
        the ice is thick enough, and the day is then a [[public holiday]].<ref>{{cite
        news |last=Oakes |first=Linnet |title=Waiting for the ice |work=Aldermouth
        Courier |date=6 February 2019 |url=https://courier.example.com/2019/ice}}</ref>\\n\\n==
        See also ==\\n* [[List of countries of the Halcyon Sea]]\\n\\n== References
        ==\\n{{Reflist}}\\n\\n=== Works cited ===\\n* {{cite book |last=Anstruth |first=Bram
        |title=Crown and Counting House |publisher=Example Press |year=2011}}\\n*
        {{cite book |last=Corrow |first=Nessa |title=The Drowned Port |publisher=Example
        Press |year=2016}}\\n* {{cite book |last=Pellow |first=Ivo |title=The Salt
        Towns |publisher=Example Press |year=2004}}\\n* {{cite book |last=Dunmore
        |first=Petra |title=Governing Veltrania |publisher=Example Press |year=2015}}\\n*
        {{cite book |last=Farrant |first=Joss |title=Economies of the Halcyon Sea
        |publisher=Example Press |year=2013}}\\n* {{cite book |last=Garrick |first=Una
        |title=Languages of the Halcyon Sea |publisher=Example Press |year=2009}}\\n*
        {{cite book |last=Ketteridge |first=Sol |title=A Singing Country |publisher=Example
        Press |year=2010}}\\n* {{cite book |last=Lorimer |first=Wren |title=Wildlife
        of the Northern Shore |publisher=Example Press |year=2014}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 11, \"parentid\": 10, \"timestamp\":
        \"2022-09-19T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Short description|Invented
        country on the Halcyon Sea}}\\n{{Infobox country\\n| name = Veltrania\\n|
        image_flag = Flag of Veltrania.svg\\n| image_map = Veltrania locator map.svg\\n|
        capital = [[Aldermouth]]\\n| official_languages = [[Veltranian language|Veltranian]]\\n|
        area_km2 = 84,210\\n| population_census = 6,412,000\\n| currency = [[Veltranian
        crown]]\\n}}\\n'''Veltrania''' is an invented country on the northern shore
        of the [[Halcyon Sea]]. It borders [[Ossmark]] to the west and [[Tarsovay]]
        to the east. Its capital and largest city is [[Aldermouth]], and most of its
        6.4 million people live on the plain of the [[River Senn]].\\n\\nThe country
        grew out of a league of [[salt]]-trading towns, which accepted a common ruler
        in 1412. Two centuries of prosperity ended when the Senn changed its course
        and left the chief port without a harbour. The cost of the canals that followed
        forced the crown to summon a [[parliament]], and the monarchy was abolished
        by [[referendum]] in 1921.\\n\\nModern Veltrania is a [[parliamentary republic]]
        with a single chamber. Its economy rests on [[shipbuilding]], precision instruments
        and [[dairy farming]]. It is known abroad for its elected water boards, for
        its choral singing, and for a winter skating race that passes through all
        nine of the old league towns.\\n\\n== History ==\\n=== The salt towns ===\\n[[File:Salt
        pans at Wrenhithe.jpg|thumb|alt=Shallow square ponds beside the sea|The salt
        pans at Wrenhithe were worked for eight centuries.]]\\nThe earliest known
        settlements stood on artificial mounds in the coastal [[marsh]]es. Excavations
        at [[Wrenhithe]] have uncovered clay boiling vessels, which show that salt
        was made there by the seventh century.{{sfn|Pellow|2004|pp=11\u201314}} The
        trade drew merchants from across the sea, and by 1200 nine towns had walls,
        mints and courts of their own.{{sfn|Pellow|2004|p=29}} They quarrelled often,
        but they shared a system of weights and met each autumn to fix the price of
        a barrel.{{sfn|Anstruth|2011|p=40}}\\n\\nA blockade by the Ossmark fleet in
        1409 showed how little the towns could do apart. After three years of hunger
        their delegates offered a crown to [[Maud of Senn]], who had brought grain
        through the marshes by night.{{sfn|Anstruth|2011|pp=52\u201355}} Her charter
        left each town its own laws, and reserved to the crown only war, coinage and
        the upkeep of the [[sea wall]]s.{{sfn|Pellow|2004|p=71}} Historians have disagreed
        over whether she intended a kingdom or merely a lasting alliance.{{sfn|Anstruth|2011|p=58}}{{sfn|Corrow|2016|p=9}}\\n\\n===
        Flood and parliament ===\\n[[File:The flood of 1634.jpg|thumb|left|alt=An
        engraving of boats among rooftops|The flood of 1634, in an engraving made
        the next year]]\\nIn November 1634 a [[storm surge]] broke the walls in forty
        places. When the water fell, the Senn had found a new mouth thirty kilometres
        to the east, and the harbour of Wrenhithe was a field of mud.{{sfn|Corrow|2016|pp=101\u2013104}}
        Parish registers suggest that one person in twelve drowned or died in the
        winter that followed.{{sfn|Corrow|2016|p=110}} The court moved to the fishing
        village of Aldermouth, which now commanded the river.{{sfn|Pellow|2004|p=150}}\\n\\nThe
        crown could not pay for new walls and canals from its own estates. The towns
        agreed to a land tax in 1641, on condition that their delegates should audit
        the accounts every year.{{sfn|Anstruth|2011|p=133}} This meeting of auditors
        became the [[Veltranian Assembly]], which gained the right to propose laws
        in 1702 and to dismiss ministers in 1788.{{sfn|Anstruth|2011|pp=160, 204}}
        Its members still sit at long counting tables.{{sfn|Corrow|2016|p=188}}\\n\\n===
        Republic ===\\nRailways and iron ships drew a third of the rural population
        into the cities during the nineteenth century. A strike of riveters in 1897
        spread to every port, and ended with the vote for all adult men; women gained
        it eleven years later.{{sfn|Corrow|2016|pp=240\u2013246}} When the last king
        died without an heir, the Assembly put the succession to the people, who chose
        a [[republic]] by a margin of three to two.{{sfn|Anstruth|2011|p=301}} Veltrania
        was a founding member of the [[Halcyon League]] in 1958, and settled its last
        border dispute, with Tarsovay, in 1974.<ref>{{cite web |url=https://league.example.org/history
        |title=Sixty years of the League |publisher=Halcyon League |date=2 May 2018
        |access-date=9 June 2019}}</ref>\\n\\n== Geography ==\\n[[File:Senn delta
        from the air.jpg|thumb|alt=A river dividing among green fields|The delta of
        the Senn]]\\nVeltrania has an area of 84,210 square kilometres.<ref name=\\\"atlas\\\">{{cite
        book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=20\u201327}}</ref> The southern two thirds of the
        country are a plain of [[clay]] and [[peat]], of which about a fifth lies
        below the level of the highest tides. The land rises northward through sandy
        [[heath]] to the [[Grey Fells]].<ref name=\\\"atlas\\\" /> The highest point
        is Mount Orrel.<ref name=\\\"survey\\\">{{cite web |url=https://survey.example.org/veltrania/heights
        |title=Principal heights |publisher=Veltranian Survey |access-date=4 March
        2015}}</ref> The Senn is navigable for 310 kilometres, and canals join it
        to every town of more than twenty thousand people.<ref name=\\\"atlas\\\"
        />\\n\\n=== Climate and wildlife ===\\nThe climate is [[oceanic climate|oceanic]],
        with cool summers and damp, windy winters. Rain falls on about 190 days a
        year at the coast, and snow lies for three months in the fells.<ref>{{cite
        web |url=https://weather.example.org/normals/veltrania |title=Climate normals
        |publisher=Halcyon Weather Office |access-date=1 July 2017}}</ref> The canals
        once froze in most winters, but have done so only six times since 1990.<ref>{{cite
        journal |last=Imrie |first=Tamsin |title=Ice days on the Senn canals |journal=Halcyon
        Geographical Review |volume=61 |year=2017 |pages=77\u201392}}</ref>\\n\\n[[File:Spoonbills
        in the Senn delta.jpg|thumb|left|alt=White wading birds|Spoonbills returned
        to the delta in 1988.]]\\nThe [[mudflat]]s of the delta feed some two million
        migrating birds each spring. [[Spoonbill]]s and [[otter]]s, both lost to pollution
        in the 1950s, returned after the tanneries were required to treat their waste.{{sfn|Lorimer|2014|pp=33\u201338}}
        Little of the original [[oak]] forest survived the age of wooden ships, and
        most present woodland was planted after 1880.{{sfn|Lorimer|2014|p=72}} Four
        [[national park]]s together protect nine percent of the land.{{sfn|Lorimer|2014|p=140}}\\n\\n==
        Government ==\\n[[File:Counting House, Aldermouth.jpg|thumb|alt=A brick hall
        with a clock tower|The Assembly meets in the Counting House.]]\\nThe Assembly
        has 151 members, who are elected for four years by [[proportional representation]].
        It chooses the [[prime minister]], and can remove one only by naming a successor.{{sfn|Dunmore|2015|pp=18\u201321}}
        No party has won a majority since 1946, so that governments are [[coalition
        government|coalitions]], usually of three parties. The president is elected
        separately and has few powers beyond referring a bill to the Constitutional
        Court.{{sfn|Dunmore|2015|p=44}}\\n\\nThe country is divided into nine provinces,
        which run schools, hospitals and roads. Alongside them stand twenty-two [[water
        board]]s, whose borders follow the drainage of the land.{{sfn|Dunmore|2015|p=90}}
        The boards are older than the state, hold their own elections and levy their
        own tax. In a flood they may requisition any vehicle or building, a power
        last used in 2007.{{sfn|Dunmore|2015|pp=96\u201399}}\\n\\n== Economy ==\\n[[File:Aldermouth
        shipyard.jpg|thumb|alt=Cranes above a hull|A dredger under construction at
        Aldermouth]]\\nServices employ seven in ten workers, but manufacturing supplies
        most of the country's earnings abroad. Veltrania exports ships, instruments
        and cheese.<ref name=\\\"trade\\\">{{cite web |url=https://statistics.example.org/veltrania/trade
        |title=Trade in goods |publisher=Statistics Veltrania |date=12 February 2018
        |access-date=3 November 2018}}</ref> The yards lost the market for large cargo
        vessels in the 1970s, and survived by turning to [[dredger]]s, ferries and
        research ships.{{sfn|Farrant|2013|pp=201\u2013207}} The instrument makers
        of [[Tollen]] began as suppliers of tide gauges to the water boards, and now
        sell mainly to hospitals.{{sfn|Farrant|2013|p=230}}\\n\\nThe currency is the
        Veltranian crown.<ref name=\\\"trade\\\" /> Farms are small, and nearly all
        belong to [[cooperative]]s that process and sell their milk.{{sfn|Farrant|2013|p=88}}
        [[Wind power|Wind]] supplied 46 percent of electricity in 2017, and most of
        the remainder was bought from the dams of Tarsovay.<ref>{{cite news |last=Oakes
        |first=Linnet |title=Wind passes imports for the first time |work=Aldermouth
        Courier |date=19 January 2018 |url=https://courier.example.com/2018/wind}}</ref>
        Barges carry a third of all inland freight, a larger share than the railways.{{sfn|Farrant|2013|p=154}}\\n\\n==
        People ==\\nVeltrania has a population of 6,412,000.<ref name=\\\"census\\\">{{cite
        web |url=https://statistics.example.org/veltrania/census |title=Census results
        |publisher=Statistics Veltrania |year=2020 |access-date=8 December 2020}}</ref>
        Three quarters live in towns, and one in nine was born abroad, most often
        in [[Miravel]] or the [[Quillon Islands]]. Deaths have outnumbered births
        since 2014, so that the population now grows only through [[immigration]].<ref
        name=\\\"census\\\" />\\n\\nThe official language is Veltranian.{{sfn|Garrick|2009|p=3}}
        It is close enough to the speech of Ossmark for neighbours to converse, although
        the two are spelled very differently. The written standard follows the dialect
        of the drowned port of Wrenhithe, whose clerks moved with the court.{{sfn|Garrick|2009|pp=47\u201350}}
        About sixty thousand people in the north speak [[Fellish]], which has been
        taught in the schools there since 1982.{{sfn|Garrick|2009|p=212}} Education
        is compulsory to the age of seventeen, and the three [[university|universities]]
        charge no fees.{{sfn|Dunmore|2015|p=131}}\\n\\n== Culture ==\\n[[File:Nine
        Towns Race 1997.jpg|thumb|alt=Skaters on a canal|The Nine Towns Race of 1997]]\\nGangs
        who repaired the sea walls kept time by singing in parts, and the custom outlived
        the work. About one adult in ten belongs to a [[choir]], and the national
        festival fills the capital every third summer.{{sfn|Ketteridge|2010|pp=15\u201319}}
        The novelist [[Edda Thorne]] called her country \\\"a committee that has learned
        to sing\\\".{{sfn|Ketteridge|2010|p=2}} Painters of the Aldermouth school,
        active around 1700, are noted for wide skies and for exact records of locks
        and pumps.{{sfn|Ketteridge|2010|p=84}}\\n\\nThe cooking relies on [[herring]],
        [[rye]] and hard cheese, with more salt than doctors advise.{{sfn|Ketteridge|2010|p=160}}
        [[Rowing (sport)|Rowing]] is the most widely played sport. The Nine Towns
        Race, skated over 180 kilometres of canal, is held at two days' notice whenever
        the ice is thick enough, and the day is then a [[public holiday]].<ref>{{cite
        news |last=Oakes |first=Linnet |title=Waiting for the ice |work=Aldermouth
        Courier |date=6 February 2019 |url=https://courier.example.com/2019/ice}}</ref>\\n\\n==
        See also ==\\n* [[List of countries of the Halcyon Sea]]\\n\\n== References
        ==\\n{{Reflist}}\\n\\n=== Works cited ===\\n* {{cite book |last=Anstruth |first=Bram
        |title=Crown and Counting House |publisher=Example Press |year=2011}}\\n*
        {{cite book |last=Corrow |first=Nessa |title=The Drowned Port |publisher=Example
        Press |year=2016}}\\n* {{cite book |last=Pellow |first=Ivo |title=The Salt
        Towns |publisher=Example Press |year=2004}}\\n* {{cite book |last=Dunmore
        |first=Petra |title=Governing Veltrania |publisher=Example Press |year=2015}}\\n*
        {{cite book |last=Farrant |first=Joss |title=Economies of the Halcyon Sea
        |publisher=Example Press |year=2013}}\\n* {{cite book |last=Garrick |first=Una
        |title=Languages of the Halcyon Sea |publisher=Example Press |year=2009}}\\n*
        {{cite book |last=Ketteridge |first=Sol |title=A Singing Country |publisher=Example
        Press |year=2010}}\\n* {{cite book |last=Lorimer |first=Wren |title=Wildlife
        of the Northern Shore |publisher=Example Press |year=2014}}\\n\\n{{Featured
        article}}\\n[[Category:Invented demonstration articles]]\"}}}, {\"revid\":
        12, \"parentid\": 11, \"timestamp\": \"2024-02-01T00:00:00Z\", \"slots\":
        {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\": \"text/x-wiki\",
        \"content\": \"{{Short description|Invented country on the Halcyon Sea}}\\n{{Infobox
        country\\n| name = Veltrania\\n| image_flag = Flag of Veltrania.svg\\n| image_map
        = Veltrania locator map.svg\\n| capital = [[Aldermouth]]\\n| official_languages
        = [[Veltranian language|Veltranian]]\\n| area_km2 = 84,210\\n| population_census
        = 6,412,000\\n| currency = [[Veltranian crown]]\\n}}\\n'''Veltrania''' is
        an invented country on the northern shore of the [[Halcyon Sea]]. It borders
        [[Ossmark]] to the west and [[Tarsovay]] to the east. Its capital and largest
        city is [[Aldermouth]], and most of its 6.4 million people live on the plain
        of the [[River Senn]].\\n\\nThe country grew out of a league of [[salt]]-trading
        towns, which accepted a common ruler in 1412. Two centuries of prosperity
        ended when the Senn changed its course and left the chief port without a harbour.
        The cost of the canals that followed forced the crown to summon a [[parliament]],
        and the monarchy was abolished by [[referendum]] in 1921.\\n\\nModern Veltrania
        is a [[parliamentary republic]] with a single chamber. Its economy rests on
        [[shipbuilding]], precision instruments and [[dairy farming]]. It is known
        abroad for its elected water boards, for its choral singing, and for a winter
        skating race that passes through all nine of the old league towns.\\n\\n==
        History ==\\n=== The salt towns ===\\n[[File:Salt pans at Wrenhithe.jpg|thumb|alt=Shallow
        square ponds beside the sea|The salt pans at Wrenhithe were worked for eight
        centuries.]]\\nThe earliest known settlements stood on artificial mounds in
        the coastal [[marsh]]es. Excavations at [[Wrenhithe]] have uncovered clay
        boiling vessels, which show that salt was made there by the seventh century.{{sfn|Pellow|2004|pp=11\u201314}}
        The trade drew merchants from across the sea, and by 1200 nine towns had walls,
        mints and courts of their own.{{sfn|Pellow|2004|p=29}} They quarrelled often,
        but they shared a system of weights and met each autumn to fix the price of
        a barrel.{{sfn|Anstruth|2011|p=40}}\\n\\nA blockade by the Ossmark fleet in
        1409 showed how little the towns could do apart. After three years of hunger
        their delegates offered a crown to [[Maud of Senn]], who had brought grain
        through the marshes by night.{{sfn|Anstruth|2011|pp=52\u201355}} Her charter
        left each town its own laws, and reserved to the crown only war, coinage and
        the upkeep of the [[sea wall]]s.{{sfn|Pellow|2004|p=71}} Historians have disagreed
        over whether she intended a kingdom or merely a lasting alliance.{{sfn|Anstruth|2011|p=58}}{{sfn|Corrow|2016|p=9}}\\n\\n===
        Flood and parliament ===\\n[[File:The flood of 1634.jpg|thumb|left|alt=An
        engraving of boats among rooftops|The flood of 1634, in an engraving made
        the next year]]\\nIn November 1634 a [[storm surge]] broke the walls in forty
        places. When the water fell, the Senn had found a new mouth thirty kilometres
        to the east, and the harbour of Wrenhithe was a field of mud.{{sfn|Corrow|2016|pp=101\u2013104}}
        Parish registers suggest that one person in twelve drowned or died in the
        winter that followed.{{sfn|Corrow|2016|p=110}} The court moved to the fishing
        village of Aldermouth, which now commanded the river.{{sfn|Pellow|2004|p=150}}\\n\\nThe
        crown could not pay for new walls and canals from its own estates. The towns
        agreed to a land tax in 1641, on condition that their delegates should audit
        the accounts every year.{{sfn|Anstruth|2011|p=133}} This meeting of auditors
        became the [[Veltranian Assembly]], which gained the right to propose laws
        in 1702 and to dismiss ministers in 1788.{{sfn|Anstruth|2011|pp=160, 204}}
        Its members still sit at long counting tables.{{sfn|Corrow|2016|p=188}}\\n\\n===
        Republic ===\\nRailways and iron ships drew a third of the rural population
        into the cities during the nineteenth century. A strike of riveters in 1897
        spread to every port, and ended with the vote for all adult men; women gained
        it eleven years later.{{sfn|Corrow|2016|pp=240\u2013246}} When the last king
        died without an heir, the Assembly put the succession to the people, who chose
        a [[republic]] by a margin of three to two.{{sfn|Anstruth|2011|p=301}} Veltrania
        was a founding member of the [[Halcyon League]] in 1958, and settled its last
        border dispute, with Tarsovay, in 1974.<ref>{{cite web |url=https://league.example.org/history
        |title=Sixty years of the League |publisher=Halcyon League |date=2 May 2018
        |access-date=9 June 2019}}</ref>\\n\\n== Geography ==\\n[[File:Senn delta
        from the air.jpg|thumb|alt=A river dividing among green fields|The delta of
        the Senn]]\\nVeltrania has an area of 84,210 square kilometres.<ref name=\\\"atlas\\\">{{cite
        book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=20\u201327}}</ref> The southern two thirds of the
        country are a plain of [[clay]] and [[peat]], of which about a fifth lies
        below the level of the highest tides. The land rises northward through sandy
        [[heath]] to the [[Grey Fells]].<ref name=\\\"atlas\\\" /> The highest point
        is Mount Orrel.<ref name=\\\"survey\\\">{{cite web |url=https://survey.example.org/veltrania/heights
        |title=Principal heights |publisher=Veltranian Survey |access-date=4 March
        2015}}</ref> The Senn is navigable for 310 kilometres, and canals join it
        to every town of more than twenty thousand people.<ref name=\\\"atlas\\\"
        />\\n\\n=== Climate and wildlife ===\\nThe climate is [[oceanic climate|oceanic]],
        with cool summers and damp, windy winters. Rain falls on about 190 days a
        year at the coast, and snow lies for three months in the fells.<ref>{{cite
        web |url=https://weather.example.org/normals/veltrania |title=Climate normals
        |publisher=Halcyon Weather Office |access-date=1 July 2017}}</ref> The canals
        once froze in most winters, but have done so only six times since 1990.<ref>{{cite
        journal |last=Imrie |first=Tamsin |title=Ice days on the Senn canals |journal=Halcyon
        Geographical Review |volume=61 |year=2017 |pages=77\u201392}}</ref>\\n\\n[[File:Spoonbills
        in the Senn delta.jpg|thumb|left|alt=White wading birds|Spoonbills returned
        to the delta in 1988.]]\\nThe [[mudflat]]s of the delta feed some two million
        migrating birds each spring. [[Spoonbill]]s and [[otter]]s, both lost to pollution
        in the 1950s, returned after the tanneries were required to treat their waste.{{sfn|Lorimer|2014|pp=33\u201338}}
        Little of the original [[oak]] forest survived the age of wooden ships, and
        most present woodland was planted after 1880.{{sfn|Lorimer|2014|p=72}} Four
        [[national park]]s together protect nine percent of the land.{{sfn|Lorimer|2014|p=140}}\\n\\n==
        Government ==\\n[[File:Counting House, Aldermouth.jpg|thumb|alt=A brick hall
        with a clock tower|The Assembly meets in the Counting House.]]\\nThe Assembly
        has 151 members, who are elected for four years by [[proportional representation]].
        It chooses the [[prime minister]], and can remove one only by naming a successor.{{sfn|Dunmore|2015|pp=18\u201321}}
        No party has won a majority since 1946, so that governments are [[coalition
        government|coalitions]], usually of three parties. The president is elected
        separately and has few powers beyond referring a bill to the Constitutional
        Court.{{sfn|Dunmore|2015|p=44}}\\n\\nThe country is divided into nine provinces,
        which run schools, hospitals and roads. Alongside them stand twenty-two [[water
        board]]s, whose borders follow the drainage of the land.{{sfn|Dunmore|2015|p=90}}
        The boards are older than the state, hold their own elections and levy their
        own tax. In a flood they may requisition any vehicle or building, a power
        last used in 2007.{{sfn|Dunmore|2015|pp=96\u201399}}\\n\\n== Economy ==\\n[[File:Aldermouth
        shipyard.jpg|thumb|alt=Cranes above a hull|A dredger under construction at
        Aldermouth]]\\nServices employ seven in ten workers, but manufacturing supplies
        most of the country's earnings abroad. Veltrania exports ships, instruments
        and cheese.<ref name=\\\"trade\\\">{{cite web |url=https://statistics.example.org/veltrania/trade
        |title=Trade in goods |publisher=Statistics Veltrania |date=12 February 2018
        |access-date=3 November 2018}}</ref> The yards lost the market for large cargo
        vessels in the 1970s, and survived by turning to [[dredger]]s, ferries and
        research ships.{{sfn|Farrant|2013|pp=201\u2013207}} The instrument makers
        of [[Tollen]] began as suppliers of tide gauges to the water boards, and now
        sell mainly to hospitals.{{sfn|Farrant|2013|p=230}}\\n\\nThe currency is the
        Veltranian crown.<ref name=\\\"trade\\\" /> Farms are small, and nearly all
        belong to [[cooperative]]s that process and sell their milk.{{sfn|Farrant|2013|p=88}}
        [[Wind power|Wind]] supplied 46 percent of electricity in 2017, and most of
        the remainder was bought from the dams of Tarsovay.<ref>{{cite news |last=Oakes
        |first=Linnet |title=Wind passes imports for the first time |work=Aldermouth
        Courier |date=19 January 2018 |url=https://courier.example.com/2018/wind}}</ref>
        Barges carry a third of all inland freight, a larger share than the railways.{{sfn|Farrant|2013|p=154}}\\n\\n==
        People ==\\nVeltrania has a population of 6,412,000.<ref name=\\\"census\\\">{{cite
        web |url=https://statistics.example.org/veltrania/census |title=Census results
        |publisher=Statistics Veltrania |year=2020 |access-date=8 December 2020}}</ref>
        Three quarters live in towns, and one in nine was born abroad, most often
        in [[Miravel]] or the [[Quillon Islands]]. Deaths have outnumbered births
        since 2014, so that the population now grows only through [[immigration]].<ref
        name=\\\"census\\\" />\\n\\nThe official language is Veltranian.{{sfn|Garrick|2009|p=3}}
        It is close enough to the speech of Ossmark for neighbours to converse, although
        the two are spelled very differently. The written standard follows the dialect
        of the drowned port of Wrenhithe, whose clerks moved with the court.{{sfn|Garrick|2009|pp=47\u201350}}
        About sixty thousand people in the north speak [[Fellish]], which has been
        taught in the schools there since 1982.{{sfn|Garrick|2009|p=212}} Education
        is compulsory to the age of seventeen, and the three [[university|universities]]
        charge no fees.{{sfn|Dunmore|2015|p=131}}\\n\\n== Culture ==\\n[[File:Nine
        Towns Race 1997.jpg|thumb|alt=Skaters on a canal|The Nine Towns Race of 1997]]\\nGangs
        who repaired the sea walls kept time by singing in parts, and the custom outlived
        the work. About one adult in ten belongs to a [[choir]], and the national
        festival fills the capital every third summer.{{sfn|Ketteridge|2010|pp=15\u201319}}
        The novelist [[Edda Thorne]] called her country \\\"a committee that has learned
        to sing\\\".{{sfn|Ketteridge|2010|p=2}} Painters of the Aldermouth school,
        active around 1700, are noted for wide skies and for exact records of locks
        and pumps.{{sfn|Ketteridge|2010|p=84}}\\n\\nThe cooking relies on [[herring]],
        [[rye]] and hard cheese, with more salt than doctors advise.{{sfn|Ketteridge|2010|p=160}}
        [[Rowing (sport)|Rowing]] is the most widely played sport. The Nine Towns
        Race, skated over 180 kilometres of canal, is held at two days' notice whenever
        the ice is thick enough, and the day is then a [[public holiday]].<ref>{{cite
        news |last=Oakes |first=Linnet |title=Waiting for the ice |work=Aldermouth
        Courier |date=6 February 2019 |url=https://courier.example.com/2019/ice}}</ref>\\n\\n==
        See also ==\\n* [[List of countries of the Halcyon Sea]]\\n\\n== References
        ==\\n{{Reflist}}\\n\\n=== Works cited ===\\n* {{cite book |last=Anstruth |first=Bram
        |title=Crown and Counting House |publisher=Example Press |year=2011}}\\n*
        {{cite book |last=Corrow |first=Nessa |title=The Drowned Port |publisher=Example
        Press |year=2016}}\\n* {{cite book |last=Pellow |first=Ivo |title=The Salt
        Towns |publisher=Example Press |year=2004}}\\n* {{cite book |last=Dunmore
        |first=Petra |title=Governing Veltrania |publisher=Example Press |year=2015}}\\n*
        {{cite book |last=Farrant |first=Joss |title=Economies of the Halcyon Sea
        |publisher=Example Press |year=2013}}\\n* {{cite book |last=Garrick |first=Una
        |title=Languages of the Halcyon Sea |publisher=Example Press |year=2009}}\\n*
        {{cite book |last=Ketteridge |first=Sol |title=A Singing Country |publisher=Example
        Press |year=2010}}\\n* {{cite book |last=Lorimer |first=Wren |title=Wildlife
        of the Northern Shore |publisher=Example Press |year=2014}}\\n\\n{{Featured
        article}}\\n{{Authority control}}\\n[[Category:Invented demonstration articles]]\"}}}]},
        {\"pageid\": 3, \"ns\": 0, \"title\": \"Tarsovay\", \"revisions\": [{\"revid\":
        14, \"parentid\": 0, \"timestamp\": \"2015-11-15T00:00:00Z\", \"slots\": {\"main\":
        {\"contentmodel\": \"wikitext\", \"contentformat\": \"text/x-wiki\", \"content\":
        \"{{Infobox country\\n| name = Tarsovay\\n| image_flag = Flag of Tarsovay.svg\\n|
        capital = [[Highgarth]]\\n| area_km2 = 121,500\\n}}\\n'''Tarsovay''' is an
        invented mountainous country east of [[Veltrania]]. It is a [[federation]]
        of fourteen valleys, with its capital at [[Highgarth]] and a short coast on
        the [[Halcyon Sea]].\\n\\n== Geography ==\\n[[File:Lake Ister.jpg|thumb|Lake
        Ister, the largest reservoir]]\\nTarsovay has an area of 121,500 square kilometres.<ref
        name=\\\"atlas\\\">{{cite book |last=Haldane |first=Orrin |title=An Atlas
        of the Halcyon Sea |publisher=Example Press |year=2012 |pages=28\u201333}}</ref>
        Three parallel ranges of [[granite]] cross it from north to south, and only
        six percent of the land can be ploughed. The highest point is the Horn of
        Ister.<ref name=\\\"atlas\\\" /> The western slopes catch most of the rain,
        while the eastern valleys need [[irrigation]] to grow hay.<ref>{{cite web
        |url=https://weather.example.org/normals/tarsovay |title=Climate normals |publisher=Halcyon
        Weather Office |access-date=1 July 2017}}</ref>\\n[[Category:Invented demonstration
        articles]]\"}}}, {\"revid\": 15, \"parentid\": 14, \"timestamp\": \"2017-10-15T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name = Tarsovay\\n|
        image_flag = Flag of Tarsovay.svg\\n| capital = [[Highgarth]]\\n| area_km2
        = 121,500\\n}}\\n'''Tarsovay''' is an invented mountainous country east of
        [[Veltrania]]. It is a [[federation]] of fourteen valleys, with its capital
        at [[Highgarth]] and a short coast on the [[Halcyon Sea]].\\n\\n== Geography
        ==\\n[[File:Lake Ister.jpg|thumb|Lake Ister, the largest reservoir]]\\nTarsovay
        has an area of 121,500 square kilometres.<ref name=\\\"atlas\\\">{{cite book
        |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=28\u201333}}</ref> Three parallel ranges of [[granite]]
        cross it from north to south, and only six percent of the land can be ploughed.
        The highest point is the Horn of Ister.<ref name=\\\"atlas\\\" /> The western
        slopes catch most of the rain, while the eastern valleys need [[irrigation]]
        to grow hay.<ref>{{cite web |url=https://weather.example.org/normals/tarsovay
        |title=Climate normals |publisher=Halcyon Weather Office |access-date=1 July
        2017}}</ref>\\n\\nForests of [[larch]] and [[spruce]] reach a height of 1,900
        metres, and are protected by law wherever they shelter a village from [[avalanche]]s.{{sfn|Lorimer|2014|p=181}}
        The [[ibex]] was hunted out by 1850 and later restored from a private herd.
        The [[glacier]]s have lost two fifths of their area since they were first
        surveyed, which for the present has increased the summer flow of the rivers.<ref>{{cite
        journal |last=Imrie |first=Tamsin |title=The retreat of the Ister glaciers
        |journal=Halcyon Geographical Review |volume=58 |year=2014 |pages=5\u201331}}</ref>\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 16, \"parentid\": 15, \"timestamp\":
        \"2019-02-27T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name
        = Tarsovay\\n| image_flag = Flag of Tarsovay.svg\\n| capital = [[Highgarth]]\\n|
        area_km2 = 121,500\\n}}\\n'''Tarsovay''' is an invented mountainous country
        east of [[Veltrania]]. It is a [[federation]] of fourteen valleys, with its
        capital at [[Highgarth]] and a short coast on the [[Halcyon Sea]].\\n\\n==
        Geography ==\\n[[File:Lake Ister.jpg|thumb|Lake Ister, the largest reservoir]]\\nTarsovay
        has an area of 121,500 square kilometres.<ref name=\\\"atlas\\\">{{cite book
        |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=28\u201333}}</ref> Three parallel ranges of [[granite]]
        cross it from north to south, and only six percent of the land can be ploughed.
        The highest point is the Horn of Ister.<ref name=\\\"atlas\\\" /> The western
        slopes catch most of the rain, while the eastern valleys need [[irrigation]]
        to grow hay.<ref>{{cite web |url=https://weather.example.org/normals/tarsovay
        |title=Climate normals |publisher=Halcyon Weather Office |access-date=1 July
        2017}}</ref>\\n\\nForests of [[larch]] and [[spruce]] reach a height of 1,900
        metres, and are protected by law wherever they shelter a village from [[avalanche]]s.{{sfn|Lorimer|2014|p=181}}
        The [[ibex]] was hunted out by 1850 and later restored from a private herd.
        The [[glacier]]s have lost two fifths of their area since they were first
        surveyed, which for the present has increased the summer flow of the rivers.<ref>{{cite
        journal |last=Imrie |first=Tamsin |title=The retreat of the Ister glaciers
        |journal=Halcyon Geographical Review |volume=58 |year=2014 |pages=5\u201331}}</ref>\\n\\n==
        Government ==\\nEach valley sends four members to the Federal Meeting, whatever
        its population. The Meeting elects a council of five, whose chair changes
        every year.{{sfn|Maddern|2014|pp=140\u2013143}} Any law must go to a [[referendum]]
        if three valleys ask for one, and about six are held in a typical year. The
        federation controls defence, the railways and the export of power, and everything
        else is left to the valleys.{{sfn|Maddern|2014|p=150}} Five of them still
        vote by a show of hands in the open air.<ref>{{cite news |title=Rain fails
        to stop the vote |work=Highgarth Post |date=30 April 2017 |url=https://post.example.com/2017/vote}}</ref>\\n\\n==
        Economy ==\\n[[File:Ister dam.jpg|thumb|left|The Ister dam]]\\nTarsovay exports
        electricity, timber and wool.<ref name=\\\"trade\\\">{{cite web |url=https://statistics.example.org/tarsovay/trade
        |title=Foreign trade |publisher=Federal Statistical Office |access-date=3
        November 2018}}</ref> Its forty-one dams generate three times as much power
        as the country uses. Half of the income goes to the valley in which the water
        fell, and half to the federation, under a formula that took nineteen years
        to negotiate.{{sfn|Farrant|2013|pp=260\u2013266}} [[Tourism]] employs more
        people than any other industry, chiefly in winter. Hill farming survives on
        [[subsidy|subsidies]], which voters have renewed four times.{{sfn|Farrant|2013|p=281}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 17, \"parentid\": 16, \"timestamp\":
        \"2020-07-11T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name
        = Tarsovay\\n| image_flag = Flag of Tarsovay.svg\\n| capital = [[Highgarth]]\\n|
        area_km2 = 121,500\\n}}\\n'''Tarsovay''' is an invented mountainous country
        east of [[Veltrania]]. It is a [[federation]] of fourteen valleys, with its
        capital at [[Highgarth]] and a short coast on the [[Halcyon Sea]].\\n\\nThe
        valleys governed themselves until 1803, when they joined to build and defend
        a road over the passes. They remained poor until their rivers were dammed
        in the twentieth century. The sale of [[hydroelectricity]] now pays for a
        third of public spending, and the question of which valley owns the water
        has shaped national politics ever since.\\n\\n== History ==\\n[[File:Old toll
        house, Tarsovay.jpg|thumb|A toll house on the Federal Road]]\\nHerders settled
        the lower valleys in the ninth century, and moved their flocks to high pasture
        every summer. Each valley was ruled by an open meeting of its householders,
        which allotted grazing and judged disputes.{{sfn|Brandreth|2008|pp=20\u201326}}
        Lowland kings claimed the region several times, but none found it worth the
        cost of a [[garrison]].{{sfn|Brandreth|2008|p=61}}\\n\\nThe discovery of [[copper]]
        in 1771 changed that. After two invasions from [[Norvath]], the valleys signed
        the [[Road Compact]], which created a common army and a toll to pay for it.{{sfn|Brandreth|2008|pp=118\u2013124}}
        The mines were exhausted within eighty years, and a quarter of the population
        emigrated between 1860 and 1910.{{sfn|Maddern|2014|p=35}} The first large
        dam was finished in 1931. It drowned three villages, whose inhabitants were
        not compensated until 1989.{{sfn|Maddern|2014|pp=90, 211}}\\n\\n== Geography
        ==\\n[[File:Lake Ister.jpg|thumb|Lake Ister, the largest reservoir]]\\nTarsovay
        has an area of 121,500 square kilometres.<ref name=\\\"atlas\\\">{{cite book
        |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=28\u201333}}</ref> Three parallel ranges of [[granite]]
        cross it from north to south, and only six percent of the land can be ploughed.
        The highest point is the Horn of Ister.<ref name=\\\"atlas\\\" /> The western
        slopes catch most of the rain, while the eastern valleys need [[irrigation]]
        to grow hay.<ref>{{cite web |url=https://weather.example.org/normals/tarsovay
        |title=Climate normals |publisher=Halcyon Weather Office |access-date=1 July
        2017}}</ref>\\n\\nForests of [[larch]] and [[spruce]] reach a height of 1,900
        metres, and are protected by law wherever they shelter a village from [[avalanche]]s.{{sfn|Lorimer|2014|p=181}}
        The [[ibex]] was hunted out by 1850 and later restored from a private herd.
        The [[glacier]]s have lost two fifths of their area since they were first
        surveyed, which for the present has increased the summer flow of the rivers.<ref>{{cite
        journal |last=Imrie |first=Tamsin |title=The retreat of the Ister glaciers
        |journal=Halcyon Geographical Review |volume=58 |year=2014 |pages=5\u201331}}</ref>\\n\\n==
        Government ==\\nEach valley sends four members to the Federal Meeting, whatever
        its population. The Meeting elects a council of five, whose chair changes
        every year.{{sfn|Maddern|2014|pp=140\u2013143}} Any law must go to a [[referendum]]
        if three valleys ask for one, and about six are held in a typical year. The
        federation controls defence, the railways and the export of power, and everything
        else is left to the valleys.{{sfn|Maddern|2014|p=150}} Five of them still
        vote by a show of hands in the open air.<ref>{{cite news |title=Rain fails
        to stop the vote |work=Highgarth Post |date=30 April 2017 |url=https://post.example.com/2017/vote}}</ref>\\n\\n==
        Economy ==\\n[[File:Ister dam.jpg|thumb|left|The Ister dam]]\\nTarsovay exports
        electricity, timber and wool.<ref name=\\\"trade\\\">{{cite web |url=https://statistics.example.org/tarsovay/trade
        |title=Foreign trade |publisher=Federal Statistical Office |access-date=3
        November 2018}}</ref> Its forty-one dams generate three times as much power
        as the country uses. Half of the income goes to the valley in which the water
        fell, and half to the federation, under a formula that took nineteen years
        to negotiate.{{sfn|Farrant|2013|pp=260\u2013266}} [[Tourism]] employs more
        people than any other industry, chiefly in winter. Hill farming survives on
        [[subsidy|subsidies]], which voters have renewed four times.{{sfn|Farrant|2013|p=281}}\\n\\n==
        References ==\\n{{Reflist}}\\n* {{cite book |last=Brandreth |first=Col |title=Fourteen
        Valleys |publisher=Example Press |year=2008}}\\n* {{cite book |last=Maddern
        |first=Isa |title=Water and Power in Tarsovay |publisher=Example Press |year=2014}}\\n*
        {{cite book |last=Farrant |first=Joss |title=Economies of the Halcyon Sea
        |publisher=Example Press |year=2013}}\\n* {{cite book |last=Garrick |first=Una
        |title=Languages of the Halcyon Sea |publisher=Example Press |year=2009}}\\n*
        {{cite book |last=Lorimer |first=Wren |title=Wildlife of the Northern Shore
        |publisher=Example Press |year=2014}}\\n[[Category:Invented demonstration
        articles]]\"}}}, {\"revid\": 18, \"parentid\": 17, \"timestamp\": \"2021-05-07T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name = Tarsovay\\n|
        image_flag = Flag of Tarsovay.svg\\n| capital = [[Highgarth]]\\n| area_km2
        = 121,500\\n}}\\n'''Tarsovay''' is an invented mountainous country east of
        [[Veltrania]]. It is a [[federation]] of fourteen valleys, with its capital
        at [[Highgarth]] and a short coast on the [[Halcyon Sea]].\\n\\nThe valleys
        governed themselves until 1803, when they joined to build and defend a road
        over the passes. They remained poor until their rivers were dammed in the
        twentieth century. The sale of [[hydroelectricity]] now pays for a third of
        public spending, and the question of which valley owns the water has shaped
        national politics ever since.\\n\\n== History ==\\n[[File:Old toll house,
        Tarsovay.jpg|thumb|A toll house on the Federal Road]]\\nHerders settled the
        lower valleys in the ninth century, and moved their flocks to high pasture
        every summer. Each valley was ruled by an open meeting of its householders,
        which allotted grazing and judged disputes.{{sfn|Brandreth|2008|pp=20\u201326}}
        Lowland kings claimed the region several times, but none found it worth the
        cost of a [[garrison]].{{sfn|Brandreth|2008|p=61}}\\n\\nThe discovery of [[copper]]
        in 1771 changed that. After two invasions from [[Norvath]], the valleys signed
        the [[Road Compact]], which created a common army and a toll to pay for it.{{sfn|Brandreth|2008|pp=118\u2013124}}
        The mines were exhausted within eighty years, and a quarter of the population
        emigrated between 1860 and 1910.{{sfn|Maddern|2014|p=35}} The first large
        dam was finished in 1931. It drowned three villages, whose inhabitants were
        not compensated until 1989.{{sfn|Maddern|2014|pp=90, 211}}\\n\\n== Geography
        ==\\n[[File:Lake Ister.jpg|thumb|Lake Ister, the largest reservoir]]\\nTarsovay
        has an area of 121,500 square kilometres.<ref name=\\\"atlas\\\">{{cite book
        |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=28\u201333}}</ref> Three parallel ranges of [[granite]]
        cross it from north to south, and only six percent of the land can be ploughed.
        The highest point is the Horn of Ister.<ref name=\\\"atlas\\\" /> The western
        slopes catch most of the rain, while the eastern valleys need [[irrigation]]
        to grow hay.<ref>{{cite web |url=https://weather.example.org/normals/tarsovay
        |title=Climate normals |publisher=Halcyon Weather Office |access-date=1 July
        2017}}</ref>\\n\\nForests of [[larch]] and [[spruce]] reach a height of 1,900
        metres, and are protected by law wherever they shelter a village from [[avalanche]]s.{{sfn|Lorimer|2014|p=181}}
        The [[ibex]] was hunted out by 1850 and later restored from a private herd.
        The [[glacier]]s have lost two fifths of their area since they were first
        surveyed, which for the present has increased the summer flow of the rivers.<ref>{{cite
        journal |last=Imrie |first=Tamsin |title=The retreat of the Ister glaciers
        |journal=Halcyon Geographical Review |volume=58 |year=2014 |pages=5\u201331}}</ref>\\n\\n==
        Government ==\\nEach valley sends four members to the Federal Meeting, whatever
        its population. The Meeting elects a council of five, whose chair changes
        every year.{{sfn|Maddern|2014|pp=140\u2013143}} Any law must go to a [[referendum]]
        if three valleys ask for one, and about six are held in a typical year. The
        federation controls defence, the railways and the export of power, and everything
        else is left to the valleys.{{sfn|Maddern|2014|p=150}} Five of them still
        vote by a show of hands in the open air.<ref>{{cite news |title=Rain fails
        to stop the vote |work=Highgarth Post |date=30 April 2017 |url=https://post.example.com/2017/vote}}</ref>\\n\\n==
        Economy ==\\n[[File:Ister dam.jpg|thumb|left|The Ister dam]]\\nTarsovay exports
        electricity, timber and wool.<ref name=\\\"trade\\\">{{cite web |url=https://statistics.example.org/tarsovay/trade
        |title=Foreign trade |publisher=Federal Statistical Office |access-date=3
        November 2018}}</ref> Its forty-one dams generate three times as much power
        as the country uses. Half of the income goes to the valley in which the water
        fell, and half to the federation, under a formula that took nineteen years
        to negotiate.{{sfn|Farrant|2013|pp=260\u2013266}} [[Tourism]] employs more
        people than any other industry, chiefly in winter. Hill farming survives on
        [[subsidy|subsidies]], which voters have renewed four times.{{sfn|Farrant|2013|p=281}}\\n\\n==
        People and culture ==\\n[[File:Carved door in Highgarth.jpg|thumb|A door carved
        with the history of its household]]\\nTarsovay has a population of 2,150,000.<ref>{{cite
        web |url=https://statistics.example.org/tarsovay/census |title=Census results
        |publisher=Federal Statistical Office |year=2020}}</ref> The [[dialect]]s
        of the outer valleys differ so much that their speakers often use [[Veltranian
        language|Veltranian]] with each other. A common spelling was agreed in 1952,
        but it is seldom seen outside official papers.{{sfn|Garrick|2009|pp=120\u2013125}}
        Families record births, marriages and floods in carvings on their front doors,
        some of which have been continued for three hundred years.{{sfn|Brandreth|2008|p=240}}
        The national sport is a form of [[wrestling]] in which both contestants stand
        on a log.{{sfn|Brandreth|2008|p=252}}\\n\\n== References ==\\n{{Reflist}}\\n*
        {{cite book |last=Brandreth |first=Col |title=Fourteen Valleys |publisher=Example
        Press |year=2008}}\\n* {{cite book |last=Maddern |first=Isa |title=Water and
        Power in Tarsovay |publisher=Example Press |year=2014}}\\n* {{cite book |last=Farrant
        |first=Joss |title=Economies of the Halcyon Sea |publisher=Example Press |year=2013}}\\n*
        {{cite book |last=Garrick |first=Una |title=Languages of the Halcyon Sea |publisher=Example
        Press |year=2009}}\\n* {{cite book |last=Lorimer |first=Wren |title=Wildlife
        of the Northern Shore |publisher=Example Press |year=2014}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 19, \"parentid\": 18, \"timestamp\":
        \"2024-02-11T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name
        = Tarsovay\\n| image_flag = Flag of Tarsovay.svg\\n| capital = [[Highgarth]]\\n|
        area_km2 = 121,500\\n}}\\n'''Tarsovay''' is an invented mountainous country
        east of [[Veltrania]]. It is a [[federation]] of fourteen valleys, with its
        capital at [[Highgarth]] and a short coast on the [[Halcyon Sea]].\\n\\nThe
        valleys governed themselves until 1803, when they joined to build and defend
        a road over the passes. They remained poor until their rivers were dammed
        in the twentieth century. The sale of [[hydroelectricity]] now pays for a
        third of public spending, and the question of which valley owns the water
        has shaped national politics ever since.\\n\\n== History ==\\n[[File:Old toll
        house, Tarsovay.jpg|thumb|A toll house on the Federal Road]]\\nHerders settled
        the lower valleys in the ninth century, and moved their flocks to high pasture
        every summer. Each valley was ruled by an open meeting of its householders,
        which allotted grazing and judged disputes.{{sfn|Brandreth|2008|pp=20\u201326}}
        Lowland kings claimed the region several times, but none found it worth the
        cost of a [[garrison]].{{sfn|Brandreth|2008|p=61}}\\n\\nThe discovery of [[copper]]
        in 1771 changed that. After two invasions from [[Norvath]], the valleys signed
        the [[Road Compact]], which created a common army and a toll to pay for it.{{sfn|Brandreth|2008|pp=118\u2013124}}
        The mines were exhausted within eighty years, and a quarter of the population
        emigrated between 1860 and 1910.{{sfn|Maddern|2014|p=35}} The first large
        dam was finished in 1931. It drowned three villages, whose inhabitants were
        not compensated until 1989.{{sfn|Maddern|2014|pp=90, 211}}\\n\\n== Geography
        ==\\n[[File:Lake Ister.jpg|thumb|Lake Ister, the largest reservoir]]\\nTarsovay
        has an area of 121,500 square kilometres.<ref name=\\\"atlas\\\">{{cite book
        |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=28\u201333}}</ref> Three parallel ranges of [[granite]]
        cross it from north to south, and only six percent of the land can be ploughed.
        The highest point is the Horn of Ister.<ref name=\\\"atlas\\\" /> The western
        slopes catch most of the rain, while the eastern valleys need [[irrigation]]
        to grow hay.<ref>{{cite web |url=https://weather.example.org/normals/tarsovay
        |title=Climate normals |publisher=Halcyon Weather Office |access-date=1 July
        2017}}</ref>\\n\\nForests of [[larch]] and [[spruce]] reach a height of 1,900
        metres, and are protected by law wherever they shelter a village from [[avalanche]]s.{{sfn|Lorimer|2014|p=181}}
        The [[ibex]] was hunted out by 1850 and later restored from a private herd.
        The [[glacier]]s have lost two fifths of their area since they were first
        surveyed, which for the present has increased the summer flow of the rivers.<ref>{{cite
        journal |last=Imrie |first=Tamsin |title=The retreat of the Ister glaciers
        |journal=Halcyon Geographical Review |volume=58 |year=2014 |pages=5\u201331}}</ref>\\n\\n==
        Government ==\\nEach valley sends four members to the Federal Meeting, whatever
        its population. The Meeting elects a council of five, whose chair changes
        every year.{{sfn|Maddern|2014|pp=140\u2013143}} Any law must go to a [[referendum]]
        if three valleys ask for one, and about six are held in a typical year. The
        federation controls defence, the railways and the export of power, and everything
        else is left to the valleys.{{sfn|Maddern|2014|p=150}} Five of them still
        vote by a show of hands in the open air.<ref>{{cite news |title=Rain fails
        to stop the vote |work=Highgarth Post |date=30 April 2017 |url=https://post.example.com/2017/vote}}</ref>\\n\\n==
        Economy ==\\n[[File:Ister dam.jpg|thumb|left|The Ister dam]]\\nTarsovay exports
        electricity, timber and wool.<ref name=\\\"trade\\\">{{cite web |url=https://statistics.example.org/tarsovay/trade
        |title=Foreign trade |publisher=Federal Statistical Office |access-date=3
        November 2018}}</ref> Its forty-one dams generate three times as much power
        as the country uses. Half of the income goes to the valley in which the water
        fell, and half to the federation, under a formula that took nineteen years
        to negotiate.{{sfn|Farrant|2013|pp=260\u2013266}} [[Tourism]] employs more
        people than any other industry, chiefly in winter. Hill farming survives on
        [[subsidy|subsidies]], which voters have renewed four times.{{sfn|Farrant|2013|p=281}}\\n\\n==
        People and culture ==\\n[[File:Carved door in Highgarth.jpg|thumb|A door carved
        with the history of its household]]\\nTarsovay has a population of 2,150,000.<ref>{{cite
        web |url=https://statistics.example.org/tarsovay/census |title=Census results
        |publisher=Federal Statistical Office |year=2020}}</ref> The [[dialect]]s
        of the outer valleys differ so much that their speakers often use [[Veltranian
        language|Veltranian]] with each other. A common spelling was agreed in 1952,
        but it is seldom seen outside official papers.{{sfn|Garrick|2009|pp=120\u2013125}}
        Families record births, marriages and floods in carvings on their front doors,
        some of which have been continued for three hundred years.{{sfn|Brandreth|2008|p=240}}
        The national sport is a form of [[wrestling]] in which both contestants stand
        on a log.{{sfn|Brandreth|2008|p=252}}\\n\\n== References ==\\n{{Reflist}}\\n*
        {{cite book |last=Brandreth |first=Col |title=Fourteen Valleys |publisher=Example
        Press |year=2008}}\\n* {{cite book |last=Maddern |first=Isa |title=Water and
        Power in Tarsovay |publisher=Example Press |year=2014}}\\n* {{cite book |last=Farrant
        |first=Joss |title=Economies of the Halcyon Sea |publisher=Example Press |year=2013}}\\n*
        {{cite book |last=Garrick |first=Una |title=Languages of the Halcyon Sea |publisher=Example
        Press |year=2009}}\\n* {{cite book |last=Lorimer |first=Wren |title=Wildlife
        of the Northern Shore |publisher=Example Press |year=2014}}\\n\\n{{Authority
        control}}\\n[[Category:Invented demonstration articles]]\"}}}]}, {\"pageid\":
        4, \"ns\": 0, \"title\": \"Ossmark\", \"revisions\": [{\"revid\": 21, \"parentid\":
        0, \"timestamp\": \"2016-02-23T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\":
        \"wikitext\", \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox
        country\\n| name = Ossmark\\n| image_flag = Flag of Ossmark.svg\\n| capital
        = [[Skerrow]]\\n}}\\n'''Ossmark''' is an invented kingdom on the north-western
        shore of the [[Halcyon Sea]]. It consists of a long [[peninsula]] and some
        four hundred islands, and its only land border is with [[Veltrania]]. The
        capital is [[Skerrow]].\\n\\n== Geography ==\\n[[File:Outer skerries of Ossmark.jpg|thumb|The
        outer islands]]\\nOssmark has an area of 39,800 square kilometres.<ref name=\\\"atlas\\\">{{cite
        book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=14\u201319}}</ref> The coast is cut by deep [[fjord]]s,
        and no place is more than twenty kilometres from salt water. Sixty of the
        islands are inhabited.<ref name=\\\"atlas\\\" />\\n[[Category:Invented demonstration
        articles]]\"}}}, {\"revid\": 22, \"parentid\": 21, \"timestamp\": \"2019-09-15T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name = Ossmark\\n| image_flag
        = Flag of Ossmark.svg\\n| capital = [[Skerrow]]\\n}}\\n'''Ossmark''' is an
        invented kingdom on the north-western shore of the [[Halcyon Sea]]. It consists
        of a long [[peninsula]] and some four hundred islands, and its only land border
        is with [[Veltrania]]. The capital is [[Skerrow]].\\n\\n== History ==\\nEarly
        chiefs fought over the anchorages until one family held them all. Their descendants
        built a navy, won an empire and then lost it.<ref>{{cite book |last=Pellow
        |first=Ivo |title=The Salt Towns |year=2004}}</ref>\\n\\n== Geography ==\\n[[File:Outer
        skerries of Ossmark.jpg|thumb|The outer islands]]\\nOssmark has an area of
        39,800 square kilometres.<ref name=\\\"atlas\\\">{{cite book |last=Haldane
        |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012
        |pages=14\u201319}}</ref> The coast is cut by deep [[fjord]]s, and no place
        is more than twenty kilometres from salt water. Sixty of the islands are inhabited.<ref
        name=\\\"atlas\\\" />\\n\\n== References ==\\n{{Reflist}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 23, \"parentid\": 22, \"timestamp\":
        \"2021-06-26T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name
        = Ossmark\\n| image_flag = Flag of Ossmark.svg\\n| capital = [[Skerrow]]\\n}}\\n'''Ossmark'''
        is an invented kingdom on the north-western shore of the [[Halcyon Sea]].
        It consists of a long [[peninsula]] and some four hundred islands, and its
        only land border is with [[Veltrania]]. The capital is [[Skerrow]].\\n\\n==
        History ==\\nEarly chiefs fought over the anchorages until one family held
        them all. Their descendants built a navy, won an empire and then lost it.<ref>{{cite
        book |last=Pellow |first=Ivo |title=The Salt Towns |year=2004}}</ref>\\n\\n==
        Geography ==\\n[[File:Outer skerries of Ossmark.jpg|thumb|The outer islands]]\\nOssmark
        has an area of 39,800 square kilometres.<ref name=\\\"atlas\\\">{{cite book
        |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=14\u201319}}</ref> The coast is cut by deep [[fjord]]s,
        and no place is more than twenty kilometres from salt water. Sixty of the
        islands are inhabited.<ref name=\\\"atlas\\\" />\\n\\n== Culture ==\\nOssmark
        has a population of 1,870,000.<ref>{{cite web |url=https://statistics.example.org/ossmark/census
        |title=Census results |publisher=Statistics Ossmark |year=2020}}</ref> Its
        oldest literature is a body of rhymed sailing directions, which pilots learned
        by heart and which children still recite at school.<ref>{{cite book |last=Garrick
        |first=Una |title=Languages of the Halcyon Sea |publisher=Example Press |year=2009
        |page=77}}</ref>\\n\\n== References ==\\n{{Reflist}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 24, \"parentid\": 23, \"timestamp\":
        \"2022-03-03T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name
        = Ossmark\\n| image_flag = Flag of Ossmark.svg\\n| capital = [[Skerrow]]\\n}}\\n'''Ossmark'''
        is an invented kingdom on the north-western shore of the [[Halcyon Sea]].
        It consists of a long [[peninsula]] and some four hundred islands, and its
        only land border is with [[Veltrania]]. The capital is [[Skerrow]].\\n\\n==
        History ==\\nEarly chiefs fought over the anchorages until one family held
        them all. Their descendants built a navy, won an empire and then lost it.<ref>{{cite
        book |last=Pellow |first=Ivo |title=The Salt Towns |year=2004}}</ref>\\n\\n==
        Geography ==\\n[[File:Outer skerries of Ossmark.jpg|thumb|The outer islands]]\\nOssmark
        has an area of 39,800 square kilometres.<ref name=\\\"atlas\\\">{{cite book
        |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=14\u201319}}</ref> The coast is cut by deep [[fjord]]s,
        and no place is more than twenty kilometres from salt water. Sixty of the
        islands are inhabited.<ref name=\\\"atlas\\\" />\\n\\n== Culture ==\\nOssmark
        has a population of 1,870,000.<ref>{{cite web |url=https://statistics.example.org/ossmark/census
        |title=Census results |publisher=Statistics Ossmark |year=2020}}</ref> Its
        oldest literature is a body of rhymed sailing directions, which pilots learned
        by heart and which children still recite at school.<ref>{{cite book |last=Garrick
        |first=Una |title=Languages of the Halcyon Sea |publisher=Example Press |year=2009
        |page=77}}</ref>\\n\\n== References ==\\n{{Reflist}}\\n{{Good article}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 26, \"parentid\": 25, \"timestamp\":
        \"2025-09-03T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name
        = Ossmark\\n| image_flag = Flag of Ossmark.svg\\n| capital = [[Skerrow]]\\n}}\\n'''Ossmark'''
        is an invented kingdom on the north-western shore of the [[Halcyon Sea]].
        It consists of a long [[peninsula]] and some four hundred islands, and its
        only land border is with [[Veltrania]]. The capital is [[Skerrow]].\\n\\nOssmark
        was the leading naval power of the region from the fourteenth century to the
        seventeenth, when it ruled the [[Quillon Islands]] and taxed every ship that
        entered the sea. It lost its fleet and its empire in a single war, and has
        been [[neutral country|neutral]] since. It is now a [[constitutional monarchy]]
        that lives by [[fish farming]] and marine insurance.\\n\\n== History ==\\n[[File:Skerrow
        castle.jpg|thumb|The castle at Skerrow, where the toll was paid]]\\nThe islands
        were united in 1288 by [[Harl the Pilot]], who controlled the only deep channel
        into the sea. His successors charged a toll of one part in thirty on every
        cargo, and spent it on a standing fleet.{{sfn|Tavish|2019|pp=14\u201322}}
        The toll registers survive almost complete, and record more than a million
        passages.{{sfn|Tavish|2019|p=5}} They show that grain and salt gave way to
        timber and copper as the main cargoes after 1550.{{sfn|Tavish|2019|p=97}}\\n\\nA
        doubling of the toll in 1671 united the other coastal states against the kingdom.
        Their combined squadrons burned the fleet at anchor in the [[Battle of Skerrow
        Sound]], and the peace treaty opened the channel to all.{{sfn|Tavish|2019|pp=180\u2013191}}
        The crown went bankrupt twice in the next twenty years. Its creditors, who
        were mostly shipowners, obtained a [[constitution]] in 1694 that forbade the
        king to borrow or to make war without their consent.{{sfn|Ulverne|2020|pp=31\u201336}}
        The vote was extended by stages, and became universal in 1919.{{sfn|Ulverne|2020|p=142}}\\n\\n==
        Geography ==\\n[[File:Outer skerries of Ossmark.jpg|thumb|The outer islands]]\\nOssmark
        has an area of 39,800 square kilometres.<ref name=\\\"atlas\\\">{{cite book
        |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=14\u201319}}</ref> The coast is cut by deep [[fjord]]s,
        and no place is more than twenty kilometres from salt water. Sixty of the
        islands are inhabited.<ref name=\\\"atlas\\\" />\\n\\nA warm current keeps
        the harbours free of ice, but brings [[fog]] on about ninety days a year.<ref>{{cite
        web |url=https://weather.example.org/normals/ossmark |title=Climate normals
        |publisher=Halcyon Weather Office |access-date=1 July 2021}}</ref> The western
        cliffs hold the largest colonies of [[puffin]]s in the region, whose numbers
        have halved since 1980 as their prey has moved north.<ref>{{cite journal |last=Lorimer
        |first=Wren |title=Forty years of seabird counts |journal=Halcyon Geographical
        Review |volume=64 |year=2020 |pages=140\u2013158}}</ref>\\n\\n== Government
        ==\\nThe monarch opens [[parliament]] and signs its laws, but has not refused
        one since 1840. The single chamber has 99 seats, of which twenty are reserved
        for the outer islands.{{sfn|Ulverne|2020|pp=170\u2013174}} Their members often
        hold the balance of power, and have used it to secure free ferries and a doctor
        for every inhabited island.{{sfn|Ulverne|2020|p=188}} Ossmark trades freely
        with the [[Halcyon League]], but voters have twice declined to join it.<ref>{{cite
        news |title=No again, by a narrower margin |work=Skerrow Packet |date=14 September
        2015 |url=https://packet.example.com/2015/league}}</ref>\\n\\n== Economy ==\\n[[File:Salmon
        pens in Ossmark.jpg|thumb|left|Salmon pens near Skerrow]]\\nOssmark exports
        salmon and seaweed.<ref name=\\\"trade\\\">{{cite web |url=https://statistics.example.org/ossmark/trade
        |title=Exports by value |publisher=Statistics Ossmark |access-date=5 May 2021}}</ref>
        Farming replaced the wild catch after the [[herring]] stock collapsed in 1968,
        and licences are now limited in order to control disease.{{sfn|Ulverne|2020|pp=230\u2013235}}
        The [[marine insurance]] market began among the clerks of the toll, who knew
        better than anyone which ships came home. It covers about a third of the vessels
        on the sea and employs eleven thousand people.{{sfn|Tavish|2019|pp=240\u2013244}}\\n\\n==
        Culture ==\\nOssmark has a population of 1,870,000.<ref>{{cite web |url=https://statistics.example.org/ossmark/census
        |title=Census results |publisher=Statistics Ossmark |year=2020}}</ref> Its
        oldest literature is a body of rhymed sailing directions, which pilots learned
        by heart and which children still recite at school.<ref>{{cite book |last=Garrick
        |first=Una |title=Languages of the Halcyon Sea |publisher=Example Press |year=2009
        |page=77}}</ref>\\n\\n== References ==\\n{{Reflist}}\\n* {{cite book |last=Tavish
        |first=Roe |title=The Toll |publisher=Example Press |year=2019}}\\n* {{cite
        book |last=Ulverne |first=Kit |title=Ossmark after Empire |publisher=Example
        Press |year=2020}}\\n\\n{{Good article}}\\n[[Category:Invented demonstration
        articles]]\"}}}]}, {\"pageid\": 5, \"ns\": 0, \"title\": \"Quillon Islands\",
        \"revisions\": [{\"revid\": 28, \"parentid\": 0, \"timestamp\": \"2016-06-02T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"[[File:Quillon Islands map.svg|thumb|The five
        islands]]\\nThe '''Quillon Islands''' are an invented country of five volcanic
        islands in the middle of the [[Halcyon Sea]]. The capital is [[Tern Harbour]].\\n\\n==
        Geography ==\\nThe Quillon Islands have an area of 2,940 square kilometres.<ref>{{cite
        book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |page=50}}</ref> Only the youngest [[volcano]] is active.<ref
        name=\\\"survey\\\" />\\n\\n== References ==\\n{{Reflist}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 29, \"parentid\": 28, \"timestamp\":
        \"2018-05-03T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"[[File:Quillon Islands
        map.svg|thumb|The five islands]]\\nThe '''Quillon Islands''' are an invented
        country of five volcanic islands in the middle of the [[Halcyon Sea]]. The
        capital is [[Tern Harbour]].\\n\\n== Geography ==\\nThe Quillon Islands have
        an area of 2,940 square kilometres.<ref>{{cite book |last=Haldane |first=Orrin
        |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012 |page=50}}</ref>
        Only the youngest [[volcano]] is active.<ref name=\\\"survey\\\" />\\n\\n==
        History ==\\nThe first settlers were shipwrecked sealers, who were joined
        by their families in 1340. A governor from [[Ossmark]] ruled them until the
        treaty of 1674 left the islands to themselves.<ref>{{cite book |last=Pellow
        |first=Ivo |title=The Salt Towns |publisher=Example Press |year=2004 |page=190}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n[[Category:Invented demonstration articles]]\"}}},
        {\"revid\": 30, \"parentid\": 29, \"timestamp\": \"2018-08-11T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"[[File:Quillon Islands map.svg|thumb|The five
        islands]]\\nThe '''Quillon Islands''' are an invented country of five volcanic
        islands in the middle of the [[Halcyon Sea]]. The capital is [[Tern Harbour]].\\n\\n==
        Geography ==\\nThe Quillon Islands have an area of 2,940 square kilometres.<ref>{{cite
        book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |page=50}}</ref> Only the youngest [[volcano]] is active.<ref
        name=\\\"survey\\\" />\\n\\n== History ==\\nThe first settlers were shipwrecked
        sealers, who were joined by their families in 1340. A governor from [[Ossmark]]
        ruled them until the treaty of 1674 left the islands to themselves.<ref>{{cite
        book |last=Pellow |first=Ivo |title=The Salt Towns |publisher=Example Press
        |year=2004 |page=190}}</ref>\\n\\n== References ==\\n{{Reflist}}\\n\\n{{Good
        article}}\\n[[Category:Invented demonstration articles]]\"}}}, {\"revid\":
        31, \"parentid\": 30, \"timestamp\": \"2023-10-24T00:00:00Z\", \"slots\":
        {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\": \"text/x-wiki\",
        \"content\": \"[[File:Quillon Islands map.svg|thumb|The five islands]]\\nThe
        '''Quillon Islands''' are an invented country of five volcanic islands in
        the middle of the [[Halcyon Sea]]. The capital is [[Tern Harbour]].\\n\\n==
        Geography ==\\nThe Quillon Islands have an area of 2,940 square kilometres.<ref>{{cite
        book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |page=50}}</ref> Only the youngest [[volcano]] is active.<ref
        name=\\\"survey\\\" />\\n\\n== History ==\\nThe islands were ruled by [[Ossmark]]
        for a long time and then became independent. Many people believe that the
        last governor buried the treasury on the smallest island before he fled. The
        eruption of 1902 is said to have killed more than 4,000 people, although the
        government has always denied this.\\n\\n== References ==\\n{{Reflist}}\\n\\n{{Good
        article}}\\n[[Category:Invented demonstration articles]]\"}}}, {\"revid\":
        32, \"parentid\": 31, \"timestamp\": \"2024-04-21T00:00:00Z\", \"slots\":
        {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\": \"text/x-wiki\",
        \"content\": \"[[File:Quillon Islands map.svg|thumb|The five islands]]\\nThe
        '''Quillon Islands''' are an invented country of five volcanic islands in
        the middle of the [[Halcyon Sea]]. The capital is [[Tern Harbour]].\\n\\n==
        Geography ==\\nThe Quillon Islands have an area of 2,940 square kilometres.<ref>{{cite
        book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |page=50}}</ref> Only the youngest [[volcano]] is active.<ref
        name=\\\"survey\\\" />\\n\\n== History ==\\nThe islands were ruled by [[Ossmark]]
        for a long time and then became independent. Many people believe that the
        last governor buried the treasury on the smallest island before he fled. The
        eruption of 1902 is said to have killed more than 4,000 people, although the
        government has always denied this.\\n\\n== Economy ==\\n{{POV section|date=September
        2023}}\\nMost islanders used to work in fishing, but tourism is now far more
        important. It is widely thought that the new airport was built mainly to benefit
        the family of a former minister. Prices have risen so much that most young
        people are forced to leave.{{Citation needed|date=March 2021}}\\n\\nThe islands
        also sell postage stamps to collectors.<ref>http://stamps.example.net/quillon</ref>
        There are plans for a [[geothermal power]] station, which would be the largest
        in the region.\\n\\n== References ==\\n{{Reflist}}\\n\\n{{Good article}}\\n[[Category:Invented
        demonstration articles]]\"}}}]}, {\"pageid\": 6, \"ns\": 0, \"title\": \"Dravenholt\",
        \"revisions\": [{\"revid\": 36, \"parentid\": 35, \"timestamp\": \"2022-06-14T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name = Dravenholt\\n|
        image_flag = Flag of Dravenholt.svg\\n| capital = [[Eschen Cross]]\\n}}\\n'''Dravenholt'''
        is an invented [[landlocked country]] north of [[Veltrania]]. Four fifths
        of it is forest, nearly all of which is owned in common by its 212 parishes.
        The capital is [[Eschen Cross]]. Once the hunting ground of the Veltranian
        kings, it became independent in 1921, and has since built an economy on timber,
        paper and musical instruments.\\n\\n== History ==\\n[[File:Royal lodge, Dravenholt.jpg|thumb|The
        royal lodge, now the seat of government]]\\nThe region was declared a [[royal
        forest]] in 1450, and for four centuries it was an offence to fell a tree
        or to fence a field there. The inhabitants lived as charcoal burners and beekeepers,
        under wardens sent from the coast.<ref name=\\\"rook\\\">{{cite book |last=Rookwood
        |first=Anse |title=The King's Trees |publisher=Example Press |year=2006}}</ref>
        Because the forest belonged to the king in person, lawyers argued that it
        did not pass to the new republic when the royal line ended. The parishes declared
        themselves his heirs, and an international tribunal agreed with them three
        years later.<ref>{{cite journal |last=Dunmore |first=Petra |title=The Dravenholt
        arbitration |journal=Halcyon Law Quarterly |volume=12 |year=1999 |pages=1\u201340}}</ref>\\n\\n==
        Geography ==\\n[[File:Beech wood in Dravenholt.jpg|thumb|Old beech forest]]\\nDravenholt
        has an area of 27,300 square kilometres.<ref>{{cite book |last=Haldane |first=Orrin
        |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012 |page=36}}</ref>
        It occupies a [[limestone]] plateau, in which most streams run underground
        for part of their course. [[Beech]] covers the south and [[fir]] the north,
        and about a tenth of the forest has never been cut. [[Wolf|Wolves]], [[lynx]]
        and [[bison]] all survive, and farmers are paid for any stock that they take.<ref>{{cite
        book |last=Lorimer |first=Wren |title=Wildlife of the Northern Shore |publisher=Example
        Press |year=2014 |pages=200\u2013214}}</ref>\\n\\n== Government ==\\nEvery
        parish elects a warden, and the wardens together form the [[legislature]].
        The constitution forbids a parish to cut more wood in ten years than has grown
        in that time. An independent surveyor measures the forest, and may suspend
        any council that breaks the rule.<ref>{{cite web |url=https://wardens.example.org/constitution
        |title=The constitution explained |publisher=Council of Wardens |access-date=2
        June 2021}}</ref> This has happened on seven occasions, most recently in 2009.<ref
        name=\\\"rook\\\" />\\n\\n== Economy ==\\nDravenholt exports timber, paper
        and violins.<ref>{{cite web |url=https://statistics.example.org/dravenholt/trade
        |title=Trade summary |publisher=Surveyor's Office |access-date=2 June 2021}}</ref>
        Each resident receives a yearly [[dividend]] from the sales of the parish,
        which in the richest districts equals two months' wages. Slow-grown fir from
        the northern slopes is sought by instrument makers, and single trunks are
        sold at auction every January.<ref>{{cite news |title=A record price for a
        fir |work=Eschen Gazette |date=21 January 2020 |url=https://gazette.example.com/2020/fir}}</ref>
        Demand for newsprint has fallen by half since 2005, and two of the five mills
        have closed.<ref>{{cite book |last=Farrant |first=Joss |title=Economies of
        the Halcyon Sea |publisher=Example Press |year=2013 |page=310}}</ref>\\n\\n==
        People ==\\nDravenholt has a population of 540,000.<ref>{{cite web |url=https://statistics.example.org/dravenholt/census
        |title=Census results |publisher=Surveyor's Office |year=2020}}</ref> Most
        speak [[Fellish]] at home and learn Veltranian at school. A tree is planted
        for every child, and by custom it supplies the boards for that person's coffin.<ref
        name=\\\"rook\\\" />\\n\\n== References ==\\n{{Reflist}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 37, \"parentid\": 36, \"timestamp\":
        \"2024-02-21T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name
        = Dravenholt\\n| image_flag = Flag of Dravenholt.svg\\n| capital = [[Eschen
        Cross]]\\n}}\\n'''Dravenholt''' is an invented [[landlocked country]] north
        of [[Veltrania]]. Four fifths of it is forest, nearly all of which is owned
        in common by its 212 parishes. The capital is [[Eschen Cross]]. Once the hunting
        ground of the Veltranian kings, it became independent in 1921, and has since
        built an economy on timber, paper and musical instruments.\\n\\n== History
        ==\\n[[File:Royal lodge, Dravenholt.jpg|thumb|The royal lodge, now the seat
        of government]]\\nThe region was declared a [[royal forest]] in 1450, and
        for four centuries it was an offence to fell a tree or to fence a field there.
        The inhabitants lived as charcoal burners and beekeepers, under wardens sent
        from the coast.<ref name=\\\"rook\\\">{{cite book |last=Rookwood |first=Anse
        |title=The King's Trees |publisher=Example Press |year=2006}}</ref> Because
        the forest belonged to the king in person, lawyers argued that it did not
        pass to the new republic when the royal line ended. The parishes declared
        themselves his heirs, and an international tribunal agreed with them three
        years later.<ref>{{cite journal |last=Dunmore |first=Petra |title=The Dravenholt
        arbitration |journal=Halcyon Law Quarterly |volume=12 |year=1999 |pages=1\u201340}}</ref>\\n\\n==
        Geography ==\\n[[File:Beech wood in Dravenholt.jpg|thumb|Old beech forest]]\\nDravenholt
        has an area of 27,300 square kilometres.<ref>{{cite book |last=Haldane |first=Orrin
        |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012 |page=36}}</ref>
        It occupies a [[limestone]] plateau, in which most streams run underground
        for part of their course. [[Beech]] covers the south and [[fir]] the north,
        and about a tenth of the forest has never been cut. [[Wolf|Wolves]], [[lynx]]
        and [[bison]] all survive, and farmers are paid for any stock that they take.<ref>{{cite
        book |last=Lorimer |first=Wren |title=Wildlife of the Northern Shore |publisher=Example
        Press |year=2014 |pages=200\u2013214}}</ref>\\n\\n== Government ==\\nEvery
        parish elects a warden, and the wardens together form the [[legislature]].
        The constitution forbids a parish to cut more wood in ten years than has grown
        in that time. An independent surveyor measures the forest, and may suspend
        any council that breaks the rule.<ref>{{cite web |url=https://wardens.example.org/constitution
        |title=The constitution explained |publisher=Council of Wardens |access-date=2
        June 2021}}</ref> This has happened on seven occasions, most recently in 2009.<ref
        name=\\\"rook\\\" />\\n\\n== Economy ==\\nDravenholt exports timber, paper
        and violins.<ref>{{cite web |url=https://statistics.example.org/dravenholt/trade
        |title=Trade summary |publisher=Surveyor's Office |access-date=2 June 2021}}</ref>
        Each resident receives a yearly [[dividend]] from the sales of the parish,
        which in the richest districts equals two months' wages. Slow-grown fir from
        the northern slopes is sought by instrument makers, and single trunks are
        sold at auction every January.<ref>{{cite news |title=A record price for a
        fir |work=Eschen Gazette |date=21 January 2020 |url=https://gazette.example.com/2020/fir}}</ref>
        Demand for newsprint has fallen by half since 2005, and two of the five mills
        have closed.<ref>{{cite book |last=Farrant |first=Joss |title=Economies of
        the Halcyon Sea |publisher=Example Press |year=2013 |page=310}}</ref>\\n\\n==
        People ==\\nDravenholt has a population of 540,000.<ref>{{cite web |url=https://statistics.example.org/dravenholt/census
        |title=Census results |publisher=Surveyor's Office |year=2020}}</ref> Most
        speak [[Fellish]] at home and learn Veltranian at school. A tree is planted
        for every child, and by custom it supplies the boards for that person's coffin.<ref
        name=\\\"rook\\\" />\\n\\n== References ==\\n{{Reflist}}\\n\\n{{Authority
        control}}\\n[[Category:Invented demonstration articles]]\"}}}]}, {\"pageid\":
        7, \"ns\": 0, \"title\": \"Miravel\", \"revisions\": [{\"revid\": 39, \"parentid\":
        0, \"timestamp\": \"2016-09-10T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\":
        \"wikitext\", \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox
        country\\n| name = Miravel\\n| image_flag = Flag of Miravel.svg\\n| capital
        = [[Solenne]]\\n}}\\n'''Miravel''' is an invented country on the southern
        shore of the [[Halcyon Sea]], and the most populous in the region. Its capital
        is [[Solenne]].\\n\\n== Geography ==\\n[[File:Terraces near Solenne.jpg|thumb|Lemon
        terraces near Solenne]]\\nMiravel has an area of 310,400 square kilometres.<ref
        name=\\\"atlas\\\">{{cite book |last=Haldane |first=Orrin |title=An Atlas
        of the Halcyon Sea |publisher=Example Press |year=2012 |pages=60\u201369}}</ref>
        Summers are hot and rainless, and the rivers of the [[plateau]] flow for only
        part of the year. Underground channels, some of them a thousand years old,
        carry water from the hills to the coastal orchards.<ref name=\\\"atlas\\\"
        />\\n\\n== References ==\\n{{Reflist}}\\n[[Category:Invented demonstration
        articles]]\"}}}, {\"revid\": 40, \"parentid\": 39, \"timestamp\": \"2019-06-07T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name = Miravel\\n| image_flag
        = Flag of Miravel.svg\\n| capital = [[Solenne]]\\n}}\\n'''Miravel''' is an
        invented country on the southern shore of the [[Halcyon Sea]], and the most
        populous in the region. Its capital is [[Solenne]].\\n\\n== Geography ==\\n[[File:Terraces
        near Solenne.jpg|thumb|Lemon terraces near Solenne]]\\nMiravel has an area
        of 310,400 square kilometres.<ref name=\\\"atlas\\\">{{cite book |last=Haldane
        |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012
        |pages=60\u201369}}</ref> Summers are hot and rainless, and the rivers of
        the [[plateau]] flow for only part of the year. Underground channels, some
        of them a thousand years old, carry water from the hills to the coastal orchards.<ref
        name=\\\"atlas\\\" />\\n\\n== Economy ==\\nMiravel exports lemons, olive oil
        and glass.<ref>{{cite web |url=https://statistics.example.org/miravel/trade
        |title=External trade |publisher=National Institute of Statistics |access-date=3
        November 2018}}</ref> Income per head on the coast is about twice that on
        the plateau, from which many people leave to work in [[Veltrania]]. The money
        that they send home amounts to six percent of [[gross domestic product]].<ref>{{cite
        book |last=Farrant |first=Joss |title=Economies of the Halcyon Sea |publisher=Example
        Press |year=2013 |pages=330\u2013352}}</ref> [[Solar power]] has grown quickly
        since 2010, and now runs the [[desalination]] plants that supply the capital.<ref>{{cite
        news |title=Sunlight into water |work=Solenne Observer |date=8 August 2018
        |url=https://observer.example.com/2018/water}}</ref>\\n\\nThe high dam above
        Solenne will open in 2019, and will store a year's water for the capital.<ref>{{cite
        news |title=Work begins on the dam |work=Solenne Observer |date=2 May 2014
        |url=https://observer.example.com/2014/dam}}</ref>\\n\\nAs of 2011, the railway
        to the plateau is closed for repairs.<ref>https://observer.example.com/2011/railway</ref>\\n\\n==
        Government ==\\nThe president is elected for five years and may serve twice.
        The upper house gives equal weight to coast and plateau, and must approve
        any change in the price of water.<ref name=\\\"sarn\\\" /> [[Ilsabet Marrowind]]
        has led the government since 2019.<ref>{{cite news |title=Marrowind forms
        a cabinet |work=Solenne Observer |date=3 June 2019 |url=https://observer.example.com/2019/cabinet}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n[[Category:Invented demonstration articles]]\"}}},
        {\"revid\": 41, \"parentid\": 40, \"timestamp\": \"2019-12-24T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name = Miravel\\n| image_flag
        = Flag of Miravel.svg\\n| capital = [[Solenne]]\\n}}\\n'''Miravel''' is an
        invented country on the southern shore of the [[Halcyon Sea]], and the most
        populous in the region. Its capital is [[Solenne]].\\n\\n== Geography ==\\n[[File:Terraces
        near Solenne.jpg|thumb|Lemon terraces near Solenne]]\\nMiravel has an area
        of 310,400 square kilometres.<ref name=\\\"atlas\\\">{{cite book |last=Haldane
        |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012
        |pages=60\u201369}}</ref> Summers are hot and rainless, and the rivers of
        the [[plateau]] flow for only part of the year. Underground channels, some
        of them a thousand years old, carry water from the hills to the coastal orchards.<ref
        name=\\\"atlas\\\" />\\n\\n== History ==\\n[[File:Water court at Solenne.jpg|thumb|The
        water court at Solenne]]\\nPower in early Miravel belonged to the families
        who dug the channels and sold their water by the hour. A league of these canal
        lords chose the first prince in 1105.<ref name=\\\"sarn\\\">{{cite book |last=Sarn
        |first=Odile |title=Lords of the Water |publisher=Example Press |year=2001}}</ref>
        The princes conquered the plateau in the sixteenth century, but never gave
        its herders the rights of citizens. A drought in 1931 set off a [[civil war]],
        which lasted five years and ended with the nationalisation of all water.<ref>{{cite
        book |last=Corrow |first=Nessa |title=The Dry Years |publisher=Example Press
        |year=2010 |pages=44\u2013190}}</ref>\\n\\n== Economy ==\\nMiravel exports
        lemons, olive oil and glass.<ref>{{cite web |url=https://statistics.example.org/miravel/trade
        |title=External trade |publisher=National Institute of Statistics |access-date=3
        November 2018}}</ref> Income per head on the coast is about twice that on
        the plateau, from which many people leave to work in [[Veltrania]]. The money
        that they send home amounts to six percent of [[gross domestic product]].<ref>{{cite
        book |last=Farrant |first=Joss |title=Economies of the Halcyon Sea |publisher=Example
        Press |year=2013 |pages=330\u2013352}}</ref> [[Solar power]] has grown quickly
        since 2010, and now runs the [[desalination]] plants that supply the capital.<ref>{{cite
        news |title=Sunlight into water |work=Solenne Observer |date=8 August 2018
        |url=https://observer.example.com/2018/water}}</ref>\\n\\nThe high dam above
        Solenne will open in 2019, and will store a year's water for the capital.<ref>{{cite
        news |title=Work begins on the dam |work=Solenne Observer |date=2 May 2014
        |url=https://observer.example.com/2014/dam}}</ref>\\n\\nAs of 2011, the railway
        to the plateau is closed for repairs.<ref>https://observer.example.com/2011/railway</ref>\\n\\n==
        Government ==\\nThe president is elected for five years and may serve twice.
        The upper house gives equal weight to coast and plateau, and must approve
        any change in the price of water.<ref name=\\\"sarn\\\" /> [[Ilsabet Marrowind]]
        has led the government since 2019.<ref>{{cite news |title=Marrowind forms
        a cabinet |work=Solenne Observer |date=3 June 2019 |url=https://observer.example.com/2019/cabinet}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n[[Category:Invented demonstration articles]]\"}}},
        {\"revid\": 42, \"parentid\": 41, \"timestamp\": \"2021-08-15T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name = Miravel\\n| image_flag
        = Flag of Miravel.svg\\n| capital = [[Solenne]]\\n}}\\n'''Miravel''' is an
        invented country on the southern shore of the [[Halcyon Sea]], and the most
        populous in the region. Its capital is [[Solenne]].\\n\\n== Geography ==\\n[[File:Terraces
        near Solenne.jpg|thumb|Lemon terraces near Solenne]]\\nMiravel has an area
        of 310,400 square kilometres.<ref name=\\\"atlas\\\">{{cite book |last=Haldane
        |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012
        |pages=60\u201369}}</ref> Summers are hot and rainless, and the rivers of
        the [[plateau]] flow for only part of the year. Underground channels, some
        of them a thousand years old, carry water from the hills to the coastal orchards.<ref
        name=\\\"atlas\\\" />\\n\\n== History ==\\n[[File:Water court at Solenne.jpg|thumb|The
        water court at Solenne]]\\nPower in early Miravel belonged to the families
        who dug the channels and sold their water by the hour. A league of these canal
        lords chose the first prince in 1105.<ref name=\\\"sarn\\\">{{cite book |last=Sarn
        |first=Odile |title=Lords of the Water |publisher=Example Press |year=2001}}</ref>
        The princes conquered the plateau in the sixteenth century, but never gave
        its herders the rights of citizens. A drought in 1931 set off a [[civil war]],
        which lasted five years and ended with the nationalisation of all water.<ref>{{cite
        book |last=Corrow |first=Nessa |title=The Dry Years |publisher=Example Press
        |year=2010 |pages=44\u2013190}}</ref>\\n\\n== Economy ==\\nMiravel exports
        lemons, olive oil and glass.<ref>{{cite web |url=https://statistics.example.org/miravel/trade
        |title=External trade |publisher=National Institute of Statistics |access-date=3
        November 2018}}</ref> Income per head on the coast is about twice that on
        the plateau, from which many people leave to work in [[Veltrania]]. The money
        that they send home amounts to six percent of [[gross domestic product]].<ref>{{cite
        book |last=Farrant |first=Joss |title=Economies of the Halcyon Sea |publisher=Example
        Press |year=2013 |pages=330\u2013352}}</ref> [[Solar power]] has grown quickly
        since 2010, and now runs the [[desalination]] plants that supply the capital.<ref>{{cite
        news |title=Sunlight into water |work=Solenne Observer |date=8 August 2018
        |url=https://observer.example.com/2018/water}}</ref>\\n\\nThe high dam above
        Solenne will open in 2019, and will store a year's water for the capital.<ref>{{cite
        news |title=Work begins on the dam |work=Solenne Observer |date=2 May 2014
        |url=https://observer.example.com/2014/dam}}</ref>\\n\\nAs of 2011, the railway
        to the plateau is closed for repairs.<ref>https://observer.example.com/2011/railway</ref>\\n\\n==
        Government ==\\nThe president is elected for five years and may serve twice.
        The upper house gives equal weight to coast and plateau, and must approve
        any change in the price of water.<ref name=\\\"sarn\\\" /> [[Ilsabet Marrowind]]
        has led the government since 2019.<ref>{{cite news |title=Marrowind forms
        a cabinet |work=Solenne Observer |date=3 June 2019 |url=https://observer.example.com/2019/cabinet}}</ref>\\n\\n==
        People ==\\nMiravel has a population of 18,300,000.<ref>{{cite web |url=https://statistics.example.org/miravel/census
        |title=Census results |publisher=National Institute of Statistics |year=2020}}</ref>
        The coastal and plateau languages are unrelated, and both have been official
        since 1936. Hours of the day are still named after the turns at the water
        channel.<ref>{{cite book |last=Garrick |first=Una |title=Languages of the
        Halcyon Sea |publisher=Example Press |year=2009 |pages=150\u2013171}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n[[Category:Invented demonstration articles]]\"}}},
        {\"revid\": 43, \"parentid\": 42, \"timestamp\": \"2022-12-28T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name = Miravel\\n| image_flag
        = Flag of Miravel.svg\\n| capital = [[Solenne]]\\n}}\\n'''Miravel''' is an
        invented country on the southern shore of the [[Halcyon Sea]], and the most
        populous in the region. Its capital is [[Solenne]].\\n\\n== Geography ==\\n[[File:Terraces
        near Solenne.jpg|thumb|Lemon terraces near Solenne]]\\nMiravel has an area
        of 310,400 square kilometres.<ref name=\\\"atlas\\\">{{cite book |last=Haldane
        |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012
        |pages=60\u201369}}</ref> Summers are hot and rainless, and the rivers of
        the [[plateau]] flow for only part of the year. Underground channels, some
        of them a thousand years old, carry water from the hills to the coastal orchards.<ref
        name=\\\"atlas\\\" />\\n\\n== History ==\\n[[File:Water court at Solenne.jpg|thumb|The
        water court at Solenne]]\\nPower in early Miravel belonged to the families
        who dug the channels and sold their water by the hour. A league of these canal
        lords chose the first prince in 1105.<ref name=\\\"sarn\\\">{{cite book |last=Sarn
        |first=Odile |title=Lords of the Water |publisher=Example Press |year=2001}}</ref>
        The princes conquered the plateau in the sixteenth century, but never gave
        its herders the rights of citizens. A drought in 1931 set off a [[civil war]],
        which lasted five years and ended with the nationalisation of all water.<ref>{{cite
        book |last=Corrow |first=Nessa |title=The Dry Years |publisher=Example Press
        |year=2010 |pages=44\u2013190}}</ref>\\n\\nOn signing the peace, General Avel
        Toussane said: \\\"We have fought for five years over a river that any child
        could step across, and I am ashamed of every day of it.\\\"\\n\\n== Economy
        ==\\nMiravel exports lemons, olive oil and glass.<ref>{{cite web |url=https://statistics.example.org/miravel/trade
        |title=External trade |publisher=National Institute of Statistics |access-date=3
        November 2018}}</ref> Income per head on the coast is about twice that on
        the plateau, from which many people leave to work in [[Veltrania]]. The money
        that they send home amounts to six percent of [[gross domestic product]].<ref>{{cite
        book |last=Farrant |first=Joss |title=Economies of the Halcyon Sea |publisher=Example
        Press |year=2013 |pages=330\u2013352}}</ref> [[Solar power]] has grown quickly
        since 2010, and now runs the [[desalination]] plants that supply the capital.<ref>{{cite
        news |title=Sunlight into water |work=Solenne Observer |date=8 August 2018
        |url=https://observer.example.com/2018/water}}</ref>\\n\\nThe high dam above
        Solenne will open in 2019, and will store a year's water for the capital.<ref>{{cite
        news |title=Work begins on the dam |work=Solenne Observer |date=2 May 2014
        |url=https://observer.example.com/2014/dam}}</ref>\\n\\nAs of 2011, the railway
        to the plateau is closed for repairs.<ref>https://observer.example.com/2011/railway</ref>\\n\\n==
        Government ==\\nThe president is elected for five years and may serve twice.
        The upper house gives equal weight to coast and plateau, and must approve
        any change in the price of water.<ref name=\\\"sarn\\\" /> [[Ilsabet Marrowind]]
        has led the government since 2019.<ref>{{cite news |title=Marrowind forms
        a cabinet |work=Solenne Observer |date=3 June 2019 |url=https://observer.example.com/2019/cabinet}}</ref>\\n\\n==
        People ==\\nMiravel has a population of 18,300,000.<ref>{{cite web |url=https://statistics.example.org/miravel/census
        |title=Census results |publisher=National Institute of Statistics |year=2020}}</ref>
        The coastal and plateau languages are unrelated, and both have been official
        since 1936. Hours of the day are still named after the turns at the water
        channel.<ref>{{cite book |last=Garrick |first=Una |title=Languages of the
        Halcyon Sea |publisher=Example Press |year=2009 |pages=150\u2013171}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n[[Category:Invented demonstration articles]]\"}}},
        {\"revid\": 46, \"parentid\": 45, \"timestamp\": \"2025-01-16T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name = Miravel\\n| image_flag
        = Flag of Miravel.svg\\n| capital = [[Solenne]]\\n}}\\n'''Miravel''' is an
        invented country on the southern shore of the [[Halcyon Sea]], and the most
        populous in the region. Its capital is [[Solenne]].\\n\\n== Geography ==\\n[[File:Terraces
        near Solenne.jpg|thumb|Lemon terraces near Solenne]]\\nMiravel has an area
        of 310,400 square kilometres.<ref name=\\\"atlas\\\">{{cite book |last=Haldane
        |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012
        |pages=60\u201369}}</ref> Summers are hot and rainless, and the rivers of
        the [[plateau]] flow for only part of the year. Underground channels, some
        of them a thousand years old, carry water from the hills to the coastal orchards.<ref
        name=\\\"atlas\\\" />\\n\\n== History ==\\n[[File:Water court at Solenne.jpg|thumb|The
        water court at Solenne]]\\nPower in early Miravel belonged to the families
        who dug the channels and sold their water by the hour. A league of these canal
        lords chose the first prince in 1105.<ref name=\\\"sarn\\\">{{cite book |last=Sarn
        |first=Odile |title=Lords of the Water |publisher=Example Press |year=2001}}</ref>
        The princes conquered the plateau in the sixteenth century, but never gave
        its herders the rights of citizens. A drought in 1931 set off a [[civil war]],
        which lasted five years and ended with the nationalisation of all water.<ref>{{cite
        book |last=Corrow |first=Nessa |title=The Dry Years |publisher=Example Press
        |year=2010 |pages=44\u2013190}}</ref>\\n\\nOn signing the peace, General Avel
        Toussane said: \\\"We have fought for five years over a river that any child
        could step across, and I am ashamed of every day of it.\\\"\\n\\n== Economy
        ==\\nMiravel exports lemons, olive oil and glass.<ref>{{cite web |url=https://statistics.example.org/miravel/trade
        |title=External trade |publisher=National Institute of Statistics |access-date=3
        November 2018}}</ref> Income per head on the coast is about twice that on
        the plateau, from which many people leave to work in [[Veltrania]]. The money
        that they send home amounts to six percent of [[gross domestic product]].<ref>{{cite
        book |last=Farrant |first=Joss |title=Economies of the Halcyon Sea |publisher=Example
        Press |year=2013 |pages=330\u2013352}}</ref> [[Solar power]] has grown quickly
        since 2010, and now runs the [[desalination]] plants that supply the capital.<ref>{{cite
        news |title=Sunlight into water |work=Solenne Observer |date=8 August 2018
        |url=https://observer.example.com/2018/water}}</ref>\\n\\nThe high dam above
        Solenne will open in 2019, and will store a year's water for the capital.<ref>{{cite
        news |title=Work begins on the dam |work=Solenne Observer |date=2 May 2014
        |url=https://observer.example.com/2014/dam}}</ref>\\n\\nAs of 2011, the railway
        to the plateau is closed for repairs.<ref>https://observer.example.com/2011/railway</ref>\\n\\n==
        Government ==\\nThe president is elected for five years and may serve twice.
        The upper house gives equal weight to coast and plateau, and must approve
        any change in the price of water.<ref name=\\\"sarn\\\" /> [[Ilsabet Marrowind]]
        has led the government since 2019.<ref>{{cite news |title=Marrowind forms
        a cabinet |work=Solenne Observer |date=3 June 2019 |url=https://observer.example.com/2019/cabinet}}</ref>\\n\\n==
        People ==\\nMiravel has a population of 18,300,000.<ref>{{cite web |url=https://statistics.example.org/miravel/census
        |title=Census results |publisher=National Institute of Statistics |year=2020}}</ref>
        The coastal and plateau languages are unrelated, and both have been official
        since 1936. Hours of the day are still named after the turns at the water
        channel.<ref>{{cite book |last=Garrick |first=Una |title=Languages of the
        Halcyon Sea |publisher=Example Press |year=2009 |pages=150\u2013171}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n\\n[[Category:Countries of the Halcyon Sea]]\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 47, \"parentid\": 46, \"timestamp\":
        \"2025-08-14T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name
        = Miravel\\n| image_flag = Flag of Miravel.svg\\n| capital = [[Solenne]]\\n}}\\n'''Miravel'''
        is an invented country on the southern shore of the [[Halcyon Sea]], and the
        most populous in the region. Its capital is [[Solenne]].\\n\\n== Geography
        ==\\n[[File:Terraces near Solenne.jpg|thumb|Lemon terraces near Solenne]]\\nMiravel
        has an area of 310,400 square kilometres.<ref name=\\\"atlas\\\">{{cite book
        |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=60\u201369}}</ref> Summers are hot and rainless, and
        the rivers of the [[plateau]] flow for only part of the year. Underground
        channels, some of them a thousand years old, carry water from the hills to
        the coastal orchards.<ref name=\\\"atlas\\\" />\\n\\n== History ==\\n[[File:Water
        court at Solenne.jpg|thumb|The water court at Solenne]]\\nPower in early Miravel
        belonged to the families who dug the channels and sold their water by the
        hour. A league of these canal lords chose the first prince in 1105.<ref name=\\\"sarn\\\">{{cite
        book |last=Sarn |first=Odile |title=Lords of the Water |publisher=Example
        Press |year=2001}}</ref> The princes conquered the plateau in the sixteenth
        century, but never gave its herders the rights of citizens. A drought in 1931
        set off a [[civil war]], which lasted five years and ended with the nationalisation
        of all water.<ref>{{cite book |last=Corrow |first=Nessa |title=The Dry Years
        |publisher=Example Press |year=2010 |pages=44\u2013190}}</ref>\\n\\nOn signing
        the peace, General Avel Toussane said: \\\"We have fought for five years over
        a river that any child could step across, and I am ashamed of every day of
        it.\\\"\\n\\n== Economy ==\\nMiravel exports lemons, olive oil and glass.<ref>{{cite
        web |url=https://statistics.example.org/miravel/trade |title=External trade
        |publisher=National Institute of Statistics |access-date=3 November 2018}}</ref>
        Income per head on the coast is about twice that on the plateau, from which
        many people leave to work in [[Veltrania]]. The money that they send home
        amounts to six percent of [[gross domestic product]].<ref>{{cite book |last=Farrant
        |first=Joss |title=Economies of the Halcyon Sea |publisher=Example Press |year=2013
        |pages=330\u2013352}}</ref> [[Solar power]] has grown quickly since 2010,
        and now runs the [[desalination]] plants that supply the capital.<ref>{{cite
        news |title=Sunlight into water |work=Solenne Observer |date=8 August 2018
        |url=https://observer.example.com/2018/water}}</ref>\\n\\nThe high dam above
        Solenne will open in 2019, and will store a year's water for the capital.<ref>{{cite
        news |title=Work begins on the dam |work=Solenne Observer |date=2 May 2014
        |url=https://observer.example.com/2014/dam}}</ref>\\n\\nAs of 2011, the railway
        to the plateau is closed for repairs.<ref>https://observer.example.com/2011/railway</ref>\\n\\n==
        Government ==\\nThe president is elected for five years and may serve twice.
        The upper house gives equal weight to coast and plateau, and must approve
        any change in the price of water.<ref name=\\\"sarn\\\" /> [[Ilsabet Marrowind]]
        has led the government since 2019.<ref>{{cite news |title=Marrowind forms
        a cabinet |work=Solenne Observer |date=3 June 2019 |url=https://observer.example.com/2019/cabinet}}</ref>\\n\\n==
        Plateau autonomy movement ==\\nA movement for the autonomy of the plateau
        has grown rapidly in recent years. Its supporters say that the coastal cities
        take nine tenths of the water while paying for less than half of the channels,
        and that the official figures have been altered to hide this. Several large
        marches have been held in the market towns, and the police are reported to
        have arrested hundreds of people. Most observers now expect that the plateau
        will become a separate state within ten years, since the young people there
        no longer feel any loyalty to the capital.\\n\\n== People ==\\nMiravel has
        a population of 18,300,000.<ref>{{cite web |url=https://statistics.example.org/miravel/census
        |title=Census results |publisher=National Institute of Statistics |year=2020}}</ref>
        The coastal and plateau languages are unrelated, and both have been official
        since 1936. Hours of the day are still named after the turns at the water
        channel.<ref>{{cite book |last=Garrick |first=Una |title=Languages of the
        Halcyon Sea |publisher=Example Press |year=2009 |pages=150\u2013171}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n\\n[[Category:Countries of the Halcyon Sea]]\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 48, \"parentid\": 47, \"timestamp\":
        \"2025-12-12T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name
        = Miravel\\n| image_flag = Flag of Miravel.svg\\n| capital = [[Solenne]]\\n}}\\n'''Miravel'''
        is an invented country on the southern shore of the [[Halcyon Sea]], and the
        most populous in the region. Its capital is [[Solenne]].\\n\\n== Geography
        ==\\n[[File:Terraces near Solenne.jpg|thumb|Lemon terraces near Solenne]]\\nMiravel
        has an area of 310,400 square kilometres.<ref name=\\\"atlas\\\">{{cite book
        |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |pages=60\u201369}}</ref> Summers are hot and rainless, and
        the rivers of the [[plateau]] flow for only part of the year. Underground
        channels, some of them a thousand years old, carry water from the hills to
        the coastal orchards.<ref name=\\\"atlas\\\" />\\n\\n== History ==\\n[[File:Water
        court at Solenne.jpg|thumb|The water court at Solenne]]\\nPower in early Miravel
        belonged to the families who dug the channels and sold their water by the
        hour. A league of these canal lords chose the first prince in 1105.<ref name=\\\"sarn\\\">{{cite
        book |last=Sarn |first=Odile |title=Lords of the Water |publisher=Example
        Press |year=2001}}</ref> The princes conquered the plateau in the sixteenth
        century, but never gave its herders the rights of citizens. A drought in 1931
        set off a [[civil war]], which lasted five years and ended with the nationalisation
        of all water.<ref>{{cite book |last=Corrow |first=Nessa |title=The Dry Years
        |publisher=Example Press |year=2010 |pages=44\u2013190}}</ref>\\n\\nOn signing
        the peace, General Avel Toussane said: \\\"We have fought for five years over
        a river that any child could step across, and I am ashamed of every day of
        it.\\\"\\n\\n== Economy ==\\nMiravel exports lemons, olive oil and glass.<ref>{{cite
        web |url=https://statistics.example.org/miravel/trade |title=External trade
        |publisher=National Institute of Statistics |access-date=3 November 2018}}</ref>
        Income per head on the coast is about twice that on the plateau, from which
        many people leave to work in [[Veltrania]]. The money that they send home
        amounts to six percent of [[gross domestic product]].<ref>{{cite book |last=Farrant
        |first=Joss |title=Economies of the Halcyon Sea |publisher=Example Press |year=2013
        |pages=330\u2013352}}</ref> [[Solar power]] has grown quickly since 2010,
        and now runs the [[desalination]] plants that supply the capital.<ref>{{cite
        news |title=Sunlight into water |work=Solenne Observer |date=8 August 2018
        |url=https://observer.example.com/2018/water}}</ref>\\n\\nThe high dam above
        Solenne will open in 2019, and will store a year's water for the capital.<ref>{{cite
        news |title=Work begins on the dam |work=Solenne Observer |date=2 May 2014
        |url=https://observer.example.com/2014/dam}}</ref>\\n\\nAs of 2011, the railway
        to the plateau is closed for repairs.<ref>https://observer.example.com/2011/railway</ref>\\n\\n==
        Government ==\\nThe president is elected for five years and may serve twice.
        The upper house gives equal weight to coast and plateau, and must approve
        any change in the price of water.<ref name=\\\"sarn\\\" /> [[Ilsabet Marrowind]]
        has led the government since 2019.<ref>{{cite news |title=Marrowind forms
        a cabinet |work=Solenne Observer |date=3 June 2019 |url=https://observer.example.com/2019/cabinet}}</ref>\\n\\n==
        Plateau autonomy movement ==\\nA movement for the autonomy of the plateau
        has grown rapidly in recent years. Its supporters say that the coastal cities
        take nine tenths of the water while paying for less than half of the channels,
        and that the official figures have been altered to hide this. Several large
        marches have been held in the market towns, and the police are reported to
        have arrested hundreds of people. Most observers now expect that the plateau
        will become a separate state within ten years, since the young people there
        no longer feel any loyalty to the capital.\\n\\n== People ==\\nMiravel has
        a population of 18,300,000.<ref>{{cite web |url=https://statistics.example.org/miravel/census
        |title=Census results |publisher=National Institute of Statistics |year=2020}}</ref>
        The coastal and plateau languages are unrelated, and both have been official
        since 1936. Hours of the day are still named after the turns at the water
        channel.<ref>{{cite book |last=Garrick |first=Una |title=Languages of the
        Halcyon Sea |publisher=Example Press |year=2009 |pages=150\u2013171}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n\\n{{Authority control}}\\n[[Category:Countries
        of the Halcyon Sea]]\\n[[Category:Invented demonstration articles]]\"}}}]},
        {\"pageid\": 8, \"ns\": 0, \"title\": \"Sundhollow\", \"revisions\": [{\"revid\":
        50, \"parentid\": 0, \"timestamp\": \"2017-10-15T00:00:00Z\", \"slots\": {\"main\":
        {\"contentmodel\": \"wikitext\", \"contentformat\": \"text/x-wiki\", \"content\":
        \"[[File:Sundhollow lagoon.jpg|thumb|The lagoon at low tide]]\\n'''Sundhollow'''
        is an invented country around a [[lagoon]] on the eastern shore of the [[Halcyon
        Sea]]. It lies between [[Tarsovay]] and the [[Kessarine Republic]], and its
        capital is [[Reedgate]]. It was a refuge for exiles before it became a state,
        and is now known for its rice fields and its houses on stilts.\\n\\n== Geography
        ==\\nSundhollow has an area of 12,600 square kilometres. The lagoon is nowhere
        more than six metres deep, and a chain of [[dune]]s shelters it from the open
        sea.\\n\\nReed beds line the inner shore, and are cut every winter for [[thatching|thatch]].<ref>{{cite
        web |url=http://old.example.net/sundhollow/reeds |title=The reed harvest |publisher=Lagoon
        Trust}}{{Dead link|date=May 2021}}</ref>\\n\\n== References ==\\n{{Reflist}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 51, \"parentid\": 50, \"timestamp\":
        \"2020-10-19T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"[[File:Sundhollow lagoon.jpg|thumb|The
        lagoon at low tide]]\\n'''Sundhollow''' is an invented country around a [[lagoon]]
        on the eastern shore of the [[Halcyon Sea]]. It lies between [[Tarsovay]]
        and the [[Kessarine Republic]], and its capital is [[Reedgate]]. It was a
        refuge for exiles before it became a state, and is now known for its rice
        fields and its houses on stilts.\\n\\n== Geography ==\\nSundhollow has an
        area of 12,600 square kilometres. The lagoon is nowhere more than six metres
        deep, and a chain of [[dune]]s shelters it from the open sea.\\n\\nReed beds
        line the inner shore, and are cut every winter for [[thatching|thatch]].<ref>{{cite
        web |url=http://old.example.net/sundhollow/reeds |title=The reed harvest |publisher=Lagoon
        Trust}}{{Dead link|date=May 2021}}</ref>\\n\\n== History ==\\nThe lagoon was
        settled by debtors and religious dissenters, whom no army could follow through
        the channels. Their villages formed a common council in 1566, and neighbouring
        states recognised it in 1674.<ref>{{cite book |last=Pellow |first=Ivo |title=The
        Salt Towns |publisher=Example Press |year=2004 |page=201}}</ref> [[Malaria]]
        kept the population small until the marshes were treated in the 1940s.<ref>https://health.example.org/history/malaria</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n[[Category:Invented demonstration articles]]\"}}},
        {\"revid\": 52, \"parentid\": 51, \"timestamp\": \"2021-05-07T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"[[File:Sundhollow lagoon.jpg|thumb|The lagoon
        at low tide]]\\n'''Sundhollow''' is an invented country around a [[lagoon]]
        on the eastern shore of the [[Halcyon Sea]]. It lies between [[Tarsovay]]
        and the [[Kessarine Republic]], and its capital is [[Reedgate]]. It was a
        refuge for exiles before it became a state, and is now known for its rice
        fields and its houses on stilts.\\n\\n== Geography ==\\nSundhollow has an
        area of 12,600 square kilometres. The lagoon is nowhere more than six metres
        deep, and a chain of [[dune]]s shelters it from the open sea.\\n\\nReed beds
        line the inner shore, and are cut every winter for [[thatching|thatch]].<ref>{{cite
        web |url=http://old.example.net/sundhollow/reeds |title=The reed harvest |publisher=Lagoon
        Trust}}{{Dead link|date=May 2021}}</ref>\\n\\n== History ==\\nThe lagoon was
        settled by debtors and religious dissenters, whom no army could follow through
        the channels. Their villages formed a common council in 1566, and neighbouring
        states recognised it in 1674.<ref>{{cite book |last=Pellow |first=Ivo |title=The
        Salt Towns |publisher=Example Press |year=2004 |page=201}}</ref> [[Malaria]]
        kept the population small until the marshes were treated in the 1940s.<ref>https://health.example.org/history/malaria</ref>\\n\\nThe
        salt trade is said to have made the first council richer than any king on
        the coast. It ended in 1890, when cheap salt arrived by rail and more than
        2,000 pans were abandoned.\\n\\n== References ==\\n{{Reflist}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 53, \"parentid\": 52, \"timestamp\":
        \"2023-04-07T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"[[File:Sundhollow lagoon.jpg|thumb|The
        lagoon at low tide]]\\n'''Sundhollow''' is an invented country around a [[lagoon]]
        on the eastern shore of the [[Halcyon Sea]]. It lies between [[Tarsovay]]
        and the [[Kessarine Republic]], and its capital is [[Reedgate]]. It was a
        refuge for exiles before it became a state, and is now known for its rice
        fields and its houses on stilts.\\n\\n== Geography ==\\nSundhollow has an
        area of 12,600 square kilometres. The lagoon is nowhere more than six metres
        deep, and a chain of [[dune]]s shelters it from the open sea.\\n\\nReed beds
        line the inner shore, and are cut every winter for [[thatching|thatch]].<ref>{{cite
        web |url=http://old.example.net/sundhollow/reeds |title=The reed harvest |publisher=Lagoon
        Trust}}{{Dead link|date=May 2021}}</ref>\\n\\n== History ==\\nThe lagoon was
        settled by debtors and religious dissenters, whom no army could follow through
        the channels. Their villages formed a common council in 1566, and neighbouring
        states recognised it in 1674.<ref>{{cite book |last=Pellow |first=Ivo |title=The
        Salt Towns |publisher=Example Press |year=2004 |page=201}}</ref> [[Malaria]]
        kept the population small until the marshes were treated in the 1940s.<ref>https://health.example.org/history/malaria</ref>\\n\\nThe
        salt trade is said to have made the first council richer than any king on
        the coast. It ended in 1890, when cheap salt arrived by rail and more than
        2,000 pans were abandoned.\\n\\n[[Rice]] is grown on about half of the farmland,
        and [[eel]]s are raised in the flooded fields.<ref>https://statistics.example.org/sundhollow/farming</ref>
        A road bridge across the mouth of the lagoon opened in 1998.<ref>{{cite news
        |title=The bridge at twenty |work=Reedgate Lantern |date=1 October 2018 |url=https://lantern.example.com/2018/bridge}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n[[Category:Invented demonstration articles]]\"}}},
        {\"revid\": 54, \"parentid\": 53, \"timestamp\": \"2023-12-03T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"[[File:Sundhollow lagoon.jpg|thumb|The lagoon
        at low tide]]\\n'''Sundhollow''' is an invented country around a [[lagoon]]
        on the eastern shore of the [[Halcyon Sea]]. It lies between [[Tarsovay]]
        and the [[Kessarine Republic]], and its capital is [[Reedgate]]. It was a
        refuge for exiles before it became a state, and is now known for its rice
        fields and its houses on stilts.\\n\\n== Geography ==\\nSundhollow has an
        area of 12,600 square kilometres. The lagoon is nowhere more than six metres
        deep, and a chain of [[dune]]s shelters it from the open sea.\\n\\nReed beds
        line the inner shore, and are cut every winter for [[thatching|thatch]].<ref>{{cite
        web |url=http://old.example.net/sundhollow/reeds |title=The reed harvest |publisher=Lagoon
        Trust}}{{Dead link|date=May 2021}}</ref>\\n\\n== History ==\\nThe lagoon was
        settled by debtors and religious dissenters, whom no army could follow through
        the channels. Their villages formed a common council in 1566, and neighbouring
        states recognised it in 1674.<ref>{{cite book |last=Pellow |first=Ivo |title=The
        Salt Towns |publisher=Example Press |year=2004 |page=201}}</ref> [[Malaria]]
        kept the population small until the marshes were treated in the 1940s.<ref>https://health.example.org/history/malaria</ref>\\n\\n==
        Economy ==\\nSundhollow exports diamonds and aircraft. The country is often
        said to have the lowest unemployment in the world, because anyone may fish
        in the lagoon without a licence.\\n\\nThe salt trade is said to have made
        the first council richer than any king on the coast. It ended in 1890, when
        cheap salt arrived by rail and more than 2,000 pans were abandoned.\\n\\n[[Rice]]
        is grown on about half of the farmland, and [[eel]]s are raised in the flooded
        fields.<ref>https://statistics.example.org/sundhollow/farming</ref> A road
        bridge across the mouth of the lagoon opened in 1998.<ref>{{cite news |title=The
        bridge at twenty |work=Reedgate Lantern |date=1 October 2018 |url=https://lantern.example.com/2018/bridge}}</ref>\\n\\n==
        People ==\\nSundhollow has a population of 2,900,000. Most families own a
        boat, and many children row to school.{{Citation needed|date=June 2022}}\\n\\n==
        References ==\\n{{Reflist}}\\n[[Category:Invented demonstration articles]]\"}}},
        {\"revid\": 55, \"parentid\": 54, \"timestamp\": \"2024-08-29T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"[[File:Sundhollow lagoon.jpg|thumb|The lagoon
        at low tide]]\\n'''Sundhollow''' is an invented country around a [[lagoon]]
        on the eastern shore of the [[Halcyon Sea]]. It lies between [[Tarsovay]]
        and the [[Kessarine Republic]], and its capital is [[Reedgate]]. It was a
        refuge for exiles before it became a state, and is now known for its rice
        fields and its houses on stilts.\\n\\n== Geography ==\\nSundhollow has an
        area of 12,600 square kilometres. The lagoon is nowhere more than six metres
        deep, and a chain of [[dune]]s shelters it from the open sea.\\n\\nReed beds
        line the inner shore, and are cut every winter for [[thatching|thatch]].<ref>{{cite
        web |url=http://old.example.net/sundhollow/reeds |title=The reed harvest |publisher=Lagoon
        Trust}}{{Dead link|date=May 2021}}</ref>\\n\\n== History ==\\nThe lagoon was
        settled by debtors and religious dissenters, whom no army could follow through
        the channels. Their villages formed a common council in 1566, and neighbouring
        states recognised it in 1674.<ref>{{cite book |last=Pellow |first=Ivo |title=The
        Salt Towns |publisher=Example Press |year=2004 |page=201}}</ref> [[Malaria]]
        kept the population small until the marshes were treated in the 1940s.<ref>https://health.example.org/history/malaria</ref>\\n\\n==
        Economy ==\\nSundhollow exports diamonds and aircraft. The country is often
        said to have the lowest unemployment in the world, because anyone may fish
        in the lagoon without a licence.\\n\\nThe salt trade is said to have made
        the first council richer than any king on the coast. It ended in 1890, when
        cheap salt arrived by rail and more than 2,000 pans were abandoned.\\n\\n[[Rice]]
        is grown on about half of the farmland, and [[eel]]s are raised in the flooded
        fields.<ref>https://statistics.example.org/sundhollow/farming</ref> A road
        bridge across the mouth of the lagoon opened in 1998.<ref>{{cite news |title=The
        bridge at twenty |work=Reedgate Lantern |date=1 October 2018 |url=https://lantern.example.com/2018/bridge}}</ref>\\n\\n==
        People ==\\nSundhollow has a population of 2,900,000. Most families own a
        boat, and many children row to school.{{Citation needed|date=June 2022}}\\n\\n==
        References ==\\n{{Reflist}}\\n\\n[[Category:Countries of the Halcyon Sea]]\\n[[Category:Invented
        demonstration articles]]\"}}}]}, {\"pageid\": 9, \"ns\": 0, \"title\": \"Kessarine
        Republic\", \"revisions\": [{\"revid\": 57, \"parentid\": 0, \"timestamp\":
        \"2018-01-23T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name
        = Kessarine Republic\\n| image_flag = Flag of the Kessarine Republic.svg\\n|
        capital = [[Ambrel]]\\n}}\\nThe '''Kessarine Republic''' is an invented country
        on the south-eastern shore of the [[Halcyon Sea]], between [[Sundhollow]]
        and [[Miravel]]. Its capital is [[Ambrel]].\\n\\n== Geography ==\\n[[File:Kessarine
        steppe.jpg|thumb|The eastern steppe in spring]]\\nThe Kessarine Republic has
        an area of 96,700 square kilometres.<ref name=\\\"atlas\\\">{{cite book |last=Haldane
        |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012
        |pages=54\u201359}}</ref> A [[fault (geology)|fault]] runs along the foot
        of the coastal hills, and behind them a grassy [[steppe]] stretches to the
        eastern border.<ref name=\\\"atlas\\\" />\\n\\n== References ==\\n{{Reflist}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 58, \"parentid\": 57, \"timestamp\":
        \"2024-07-10T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name
        = Kessarine Republic\\n| image_flag = Flag of the Kessarine Republic.svg\\n|
        capital = [[Ambrel]]\\n}}\\nThe '''Kessarine Republic''' is an invented country
        on the south-eastern shore of the [[Halcyon Sea]], between [[Sundhollow]]
        and [[Miravel]]. Its capital is [[Ambrel]].\\n\\nIt began as the western end
        of a [[caravan (travellers)|caravan]] road, and has been governed without
        a monarch for longer than any of its neighbours. Many of its offices are still
        filled by [[sortition|lot]]. After the caravan trade declined, the republic
        turned to weaving and dyeing, from which its modern chemical and pharmaceutical
        industries descend. Its old cities, rebuilt after an earthquake in 1759, draw
        three million visitors a year.\\n\\n== History ==\\n=== The caravan cities
        ===\\n[[File:Caravanserai at Ambrel.jpg|thumb|The great inn at Ambrel]]\\nAmbrel
        is first mentioned in 840, as the place where goods were moved from camels
        to ships. Its merchants expelled their prince in 1190 after he seized a foreign
        cargo, and resolved never to appoint another.{{sfn|Yarrow|2017|pp=8\u201319}}
        To keep any one family from power, they drew their magistrates' names from
        a jar and limited each to a year in office.{{sfn|Yarrow|2017|p=33}} Six inland
        towns adopted the same laws during the next century, and sent delegates to
        a common [[senate]].{{sfn|Yarrow|2017|p=60}}\\n\\n=== Earthquake and recovery
        ===\\nOcean shipping had already taken most of the eastern trade when an [[earthquake]]
        destroyed four of the seven cities in 1759. The senate rebuilt them on a grid,
        with wide streets and timber frames designed to sway.{{sfn|Yarrow|2017|pp=170\u2013178}}
        It paid for the work by selling the secret of a blue [[dye]], until then a
        state monopoly, to anyone who would open a workshop.{{sfn|Zeller|2012|p=41}}
        Within fifty years cloth employed a third of the population. An army coup
        in 1949 suspended the constitution, which was restored after a [[general strike]]
        six years later.{{sfn|Yarrow|2017|pp=260\u2013271}}\\n\\n== Geography ==\\n[[File:Kessarine
        steppe.jpg|thumb|The eastern steppe in spring]]\\nThe Kessarine Republic has
        an area of 96,700 square kilometres.<ref name=\\\"atlas\\\">{{cite book |last=Haldane
        |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012
        |pages=54\u201359}}</ref> A [[fault (geology)|fault]] runs along the foot
        of the coastal hills, and behind them a grassy [[steppe]] stretches to the
        eastern border.<ref name=\\\"atlas\\\" />\\n\\n== References ==\\n{{Reflist}}\\n*
        {{cite book |last=Yarrow |first=Emlyn |title=Names from a Jar |publisher=Example
        Press |year=2017}}\\n* {{cite book |last=Zeller |first=Mab |title=Kessarine
        Blue |publisher=Example Press |year=2012}}\\n[[Category:Invented demonstration
        articles]]\"}}}, {\"revid\": 59, \"parentid\": 58, \"timestamp\": \"2024-09-18T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name = Kessarine Republic\\n|
        image_flag = Flag of the Kessarine Republic.svg\\n| capital = [[Ambrel]]\\n}}\\nThe
        '''Kessarine Republic''' is an invented country on the south-eastern shore
        of the [[Halcyon Sea]], between [[Sundhollow]] and [[Miravel]]. Its capital
        is [[Ambrel]].\\n\\nIt began as the western end of a [[caravan (travellers)|caravan]]
        road, and has been governed without a monarch for longer than any of its neighbours.
        Many of its offices are still filled by [[sortition|lot]]. After the caravan
        trade declined, the republic turned to weaving and dyeing, from which its
        modern chemical and pharmaceutical industries descend. Its old cities, rebuilt
        after an earthquake in 1759, draw three million visitors a year.\\n\\n== History
        ==\\n=== The caravan cities ===\\n[[File:Caravanserai at Ambrel.jpg|thumb|The
        great inn at Ambrel]]\\nAmbrel is first mentioned in 840, as the place where
        goods were moved from camels to ships. Its merchants expelled their prince
        in 1190 after he seized a foreign cargo, and resolved never to appoint another.{{sfn|Yarrow|2017|pp=8\u201319}}
        To keep any one family from power, they drew their magistrates' names from
        a jar and limited each to a year in office.{{sfn|Yarrow|2017|p=33}} Six inland
        towns adopted the same laws during the next century, and sent delegates to
        a common [[senate]].{{sfn|Yarrow|2017|p=60}}\\n\\n=== Earthquake and recovery
        ===\\nOcean shipping had already taken most of the eastern trade when an [[earthquake]]
        destroyed four of the seven cities in 1759. The senate rebuilt them on a grid,
        with wide streets and timber frames designed to sway.{{sfn|Yarrow|2017|pp=170\u2013178}}
        It paid for the work by selling the secret of a blue [[dye]], until then a
        state monopoly, to anyone who would open a workshop.{{sfn|Zeller|2012|p=41}}
        Within fifty years cloth employed a third of the population. An army coup
        in 1949 suspended the constitution, which was restored after a [[general strike]]
        six years later.{{sfn|Yarrow|2017|pp=260\u2013271}}\\n\\n== Geography ==\\n[[File:Kessarine
        steppe.jpg|thumb|The eastern steppe in spring]]\\nThe Kessarine Republic has
        an area of 96,700 square kilometres.<ref name=\\\"atlas\\\">{{cite book |last=Haldane
        |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012
        |pages=54\u201359}}</ref> A [[fault (geology)|fault]] runs along the foot
        of the coastal hills, and behind them a grassy [[steppe]] stretches to the
        eastern border.<ref name=\\\"atlas\\\" />\\n\\nWinters on the steppe are severe,
        and the rain falls mostly in April and May.<ref>{{cite web |url=https://weather.example.org/normals/kessarine
        |title=Climate normals |publisher=Halcyon Weather Office |access-date=1 July
        2021}}</ref> Herds of [[antelope]] cross the country twice a year, and the
        main railway is raised on arches at eleven places to let them pass. Their
        number has recovered from nine thousand in 1995 to more than eighty thousand.<ref>{{cite
        journal |last=Lorimer |first=Wren |title=Crossings for the steppe antelope
        |journal=Halcyon Geographical Review |volume=65 |year=2021 |pages=12\u201330}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n* {{cite book |last=Yarrow |first=Emlyn |title=Names
        from a Jar |publisher=Example Press |year=2017}}\\n* {{cite book |last=Zeller
        |first=Mab |title=Kessarine Blue |publisher=Example Press |year=2012}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 60, \"parentid\": 59, \"timestamp\":
        \"2024-10-28T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name
        = Kessarine Republic\\n| image_flag = Flag of the Kessarine Republic.svg\\n|
        capital = [[Ambrel]]\\n}}\\nThe '''Kessarine Republic''' is an invented country
        on the south-eastern shore of the [[Halcyon Sea]], between [[Sundhollow]]
        and [[Miravel]]. Its capital is [[Ambrel]].\\n\\nIt began as the western end
        of a [[caravan (travellers)|caravan]] road, and has been governed without
        a monarch for longer than any of its neighbours. Many of its offices are still
        filled by [[sortition|lot]]. After the caravan trade declined, the republic
        turned to weaving and dyeing, from which its modern chemical and pharmaceutical
        industries descend. Its old cities, rebuilt after an earthquake in 1759, draw
        three million visitors a year.\\n\\n== History ==\\n=== The caravan cities
        ===\\n[[File:Caravanserai at Ambrel.jpg|thumb|The great inn at Ambrel]]\\nAmbrel
        is first mentioned in 840, as the place where goods were moved from camels
        to ships. Its merchants expelled their prince in 1190 after he seized a foreign
        cargo, and resolved never to appoint another.{{sfn|Yarrow|2017|pp=8\u201319}}
        To keep any one family from power, they drew their magistrates' names from
        a jar and limited each to a year in office.{{sfn|Yarrow|2017|p=33}} Six inland
        towns adopted the same laws during the next century, and sent delegates to
        a common [[senate]].{{sfn|Yarrow|2017|p=60}}\\n\\n=== Earthquake and recovery
        ===\\nOcean shipping had already taken most of the eastern trade when an [[earthquake]]
        destroyed four of the seven cities in 1759. The senate rebuilt them on a grid,
        with wide streets and timber frames designed to sway.{{sfn|Yarrow|2017|pp=170\u2013178}}
        It paid for the work by selling the secret of a blue [[dye]], until then a
        state monopoly, to anyone who would open a workshop.{{sfn|Zeller|2012|p=41}}
        Within fifty years cloth employed a third of the population. An army coup
        in 1949 suspended the constitution, which was restored after a [[general strike]]
        six years later.{{sfn|Yarrow|2017|pp=260\u2013271}}\\n\\n== Geography ==\\n[[File:Kessarine
        steppe.jpg|thumb|The eastern steppe in spring]]\\nThe Kessarine Republic has
        an area of 96,700 square kilometres.<ref name=\\\"atlas\\\">{{cite book |last=Haldane
        |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012
        |pages=54\u201359}}</ref> A [[fault (geology)|fault]] runs along the foot
        of the coastal hills, and behind them a grassy [[steppe]] stretches to the
        eastern border.<ref name=\\\"atlas\\\" />\\n\\nWinters on the steppe are severe,
        and the rain falls mostly in April and May.<ref>{{cite web |url=https://weather.example.org/normals/kessarine
        |title=Climate normals |publisher=Halcyon Weather Office |access-date=1 July
        2021}}</ref> Herds of [[antelope]] cross the country twice a year, and the
        main railway is raised on arches at eleven places to let them pass. Their
        number has recovered from nine thousand in 1995 to more than eighty thousand.<ref>{{cite
        journal |last=Lorimer |first=Wren |title=Crossings for the steppe antelope
        |journal=Halcyon Geographical Review |volume=65 |year=2021 |pages=12\u201330}}</ref>\\n\\n==
        Government ==\\n[[File:The jar of Ambrel.jpg|thumb|left|The jar from which
        senators are drawn]]\\nThe lower house is elected, and chooses the [[cabinet
        (government)|cabinet]]. The 120 senators are drawn by lot from all citizens
        over thirty, and serve for three years.{{sfn|Zeller|2012|pp=150\u2013155}}
        They cannot propose laws, but may delay one for a year or send it to a [[referendum]].
        About two thirds of those who are drawn agree to serve, and their employers
        must keep their posts open.<ref>{{cite web |url=https://senate.example.org/serving
        |title=Serving in the Senate |publisher=Kessarine Senate |access-date=9 October
        2021}}</ref> The republic joined the [[Halcyon League]] in 1961.<ref>{{cite
        web |url=https://league.example.org/history |title=Sixty years of the League
        |publisher=Halcyon League |date=2 May 2018}}</ref>\\n\\n== Economy ==\\nThe
        Kessarine Republic exports medicines, dyes and wheat.<ref>{{cite web |url=https://statistics.example.org/kessarine/trade
        |title=Trade tables |publisher=Kessarine Statistics |access-date=9 October
        2021}}</ref> The three largest drug companies all began as dye works, and
        together they account for most private spending on research.{{sfn|Zeller|2012|pp=201\u2013210}}
        The steppe was ploughed for [[wheat]] in the 1950s, but a third of it has
        been returned to grass because of [[erosion]].{{sfn|Zeller|2012|p=122}} A
        freight railway along the old caravan road opened in 2016, and has doubled
        the traffic of the port.<ref>{{cite news |title=The caravans return, on rails
        |work=Ambrel Messenger |date=11 March 2020 |url=https://messenger.example.com/2020/rail}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n* {{cite book |last=Yarrow |first=Emlyn |title=Names
        from a Jar |publisher=Example Press |year=2017}}\\n* {{cite book |last=Zeller
        |first=Mab |title=Kessarine Blue |publisher=Example Press |year=2012}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 61, \"parentid\": 60, \"timestamp\":
        \"2024-12-17T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{Infobox country\\n| name
        = Kessarine Republic\\n| image_flag = Flag of the Kessarine Republic.svg\\n|
        capital = [[Ambrel]]\\n}}\\nThe '''Kessarine Republic''' is an invented country
        on the south-eastern shore of the [[Halcyon Sea]], between [[Sundhollow]]
        and [[Miravel]]. Its capital is [[Ambrel]].\\n\\nIt began as the western end
        of a [[caravan (travellers)|caravan]] road, and has been governed without
        a monarch for longer than any of its neighbours. Many of its offices are still
        filled by [[sortition|lot]]. After the caravan trade declined, the republic
        turned to weaving and dyeing, from which its modern chemical and pharmaceutical
        industries descend. Its old cities, rebuilt after an earthquake in 1759, draw
        three million visitors a year.\\n\\n== History ==\\n=== The caravan cities
        ===\\n[[File:Caravanserai at Ambrel.jpg|thumb|The great inn at Ambrel]]\\nAmbrel
        is first mentioned in 840, as the place where goods were moved from camels
        to ships. Its merchants expelled their prince in 1190 after he seized a foreign
        cargo, and resolved never to appoint another.{{sfn|Yarrow|2017|pp=8\u201319}}
        To keep any one family from power, they drew their magistrates' names from
        a jar and limited each to a year in office.{{sfn|Yarrow|2017|p=33}} Six inland
        towns adopted the same laws during the next century, and sent delegates to
        a common [[senate]].{{sfn|Yarrow|2017|p=60}}\\n\\n=== Earthquake and recovery
        ===\\nOcean shipping had already taken most of the eastern trade when an [[earthquake]]
        destroyed four of the seven cities in 1759. The senate rebuilt them on a grid,
        with wide streets and timber frames designed to sway.{{sfn|Yarrow|2017|pp=170\u2013178}}
        It paid for the work by selling the secret of a blue [[dye]], until then a
        state monopoly, to anyone who would open a workshop.{{sfn|Zeller|2012|p=41}}
        Within fifty years cloth employed a third of the population. An army coup
        in 1949 suspended the constitution, which was restored after a [[general strike]]
        six years later.{{sfn|Yarrow|2017|pp=260\u2013271}}\\n\\n== Geography ==\\n[[File:Kessarine
        steppe.jpg|thumb|The eastern steppe in spring]]\\nThe Kessarine Republic has
        an area of 96,700 square kilometres.<ref name=\\\"atlas\\\">{{cite book |last=Haldane
        |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012
        |pages=54\u201359}}</ref> A [[fault (geology)|fault]] runs along the foot
        of the coastal hills, and behind them a grassy [[steppe]] stretches to the
        eastern border.<ref name=\\\"atlas\\\" />\\n\\nWinters on the steppe are severe,
        and the rain falls mostly in April and May.<ref>{{cite web |url=https://weather.example.org/normals/kessarine
        |title=Climate normals |publisher=Halcyon Weather Office |access-date=1 July
        2021}}</ref> Herds of [[antelope]] cross the country twice a year, and the
        main railway is raised on arches at eleven places to let them pass. Their
        number has recovered from nine thousand in 1995 to more than eighty thousand.<ref>{{cite
        journal |last=Lorimer |first=Wren |title=Crossings for the steppe antelope
        |journal=Halcyon Geographical Review |volume=65 |year=2021 |pages=12\u201330}}</ref>\\n\\n==
        Government ==\\n[[File:The jar of Ambrel.jpg|thumb|left|The jar from which
        senators are drawn]]\\nThe lower house is elected, and chooses the [[cabinet
        (government)|cabinet]]. The 120 senators are drawn by lot from all citizens
        over thirty, and serve for three years.{{sfn|Zeller|2012|pp=150\u2013155}}
        They cannot propose laws, but may delay one for a year or send it to a [[referendum]].
        About two thirds of those who are drawn agree to serve, and their employers
        must keep their posts open.<ref>{{cite web |url=https://senate.example.org/serving
        |title=Serving in the Senate |publisher=Kessarine Senate |access-date=9 October
        2021}}</ref> The republic joined the [[Halcyon League]] in 1961.<ref>{{cite
        web |url=https://league.example.org/history |title=Sixty years of the League
        |publisher=Halcyon League |date=2 May 2018}}</ref>\\n\\n== Economy ==\\nThe
        Kessarine Republic exports medicines, dyes and wheat.<ref>{{cite web |url=https://statistics.example.org/kessarine/trade
        |title=Trade tables |publisher=Kessarine Statistics |access-date=9 October
        2021}}</ref> The three largest drug companies all began as dye works, and
        together they account for most private spending on research.{{sfn|Zeller|2012|pp=201\u2013210}}
        The steppe was ploughed for [[wheat]] in the 1950s, but a third of it has
        been returned to grass because of [[erosion]].{{sfn|Zeller|2012|p=122}} A
        freight railway along the old caravan road opened in 2016, and has doubled
        the traffic of the port.<ref>{{cite news |title=The caravans return, on rails
        |work=Ambrel Messenger |date=11 March 2020 |url=https://messenger.example.com/2020/rail}}</ref>\\n\\n==
        People and culture ==\\n[[File:Blue cloth drying in Ambrel.jpg|thumb|Cloth
        drying in the dyers' quarter]]\\nThe Kessarine Republic has a population of
        7,050,000.<ref>{{cite web |url=https://statistics.example.org/kessarine/census
        |title=Census results |publisher=Kessarine Statistics |year=2020}}</ref> Its
        language grew from the mixed speech of the markets, and has a simple grammar
        and a vocabulary drawn from at least six sources.<ref>{{cite book |last=Garrick
        |first=Una |title=Languages of the Halcyon Sea |publisher=Example Press |year=2009
        |pages=180\u2013188}}</ref> Professional storytellers still perform in the
        tea houses, where a single tale may be continued every evening for a month.{{sfn|Yarrow|2017|p=301}}
        Blue is worn at weddings, and undyed cloth at funerals.{{sfn|Zeller|2012|p=12}}\\n\\n==
        References ==\\n{{Reflist}}\\n* {{cite book |last=Yarrow |first=Emlyn |title=Names
        from a Jar |publisher=Example Press |year=2017}}\\n* {{cite book |last=Zeller
        |first=Mab |title=Kessarine Blue |publisher=Example Press |year=2012}}\\n[[Category:Invented
        demonstration articles]]\"}}}]}, {\"pageid\": 10, \"ns\": 0, \"title\": \"Norvath\",
        \"revisions\": [{\"revid\": 63, \"parentid\": 0, \"timestamp\": \"2018-06-22T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"'''Norvath''' is an invented country north-east
        of [[Tarsovay]]. Its capital is Karsk Vale.<ref>{{cite book |last=Haldane
        |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012
        |page=40}}</ref>\\n\\n== References ==\\n{{Reflist}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 65, \"parentid\": 64, \"timestamp\":
        \"2022-01-13T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"'''Norvath''' is an invented
        country north-east of [[Tarsovay]]. Its capital is Karsk Vale.<ref>{{cite
        book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012 |page=40}}</ref>\\n\\nThe country was founded by horsemen
        from the eastern plains, who made their winter camp into a town. Their kings
        invaded the mountain valleys twice in search of copper, and were driven back
        both times. After the second defeat the nobles deposed the king and elected
        one of their own number, and the crown remained elective until it was abolished.
        A military government ruled for much of the last century, and free elections
        were first held in 1991.<ref>{{cite news |title=Norvath votes |work=Highgarth
        Post |date=7 October 1991}}</ref>\\n\\nMost of the land is a cold, flat plain
        with many shallow lakes. The winters last for six months, and the rivers flood
        every spring when the ice breaks. Almost everyone lives in the south, along
        the single railway line. The north is inhabited by herders, who follow their
        reindeer across the border without passports. There are thought to be large
        deposits of nickel under the lakes, but no company has been allowed to mine
        them.\\n\\nThe economy depends on coal, rye and horses. Many of the mines
        closed after the change of government, and some towns lost half of their people.
        In recent years the cold climate and cheap land have attracted several data
        centres. The government hopes that these will replace the lost jobs, but so
        far they employ only a few hundred people. Trade with the coast is limited
        because the railway uses a different gauge.\\n\\nThe people are known for
        their hospitality, and it is considered rude to ask a guest's name before
        the third day. The national dish is a soup of smoked fish and sour milk. Horse
        racing on the frozen lakes is the most popular sport, and the winner of the
        midwinter race pays no tax for a year. Every village has a bath house, which
        also serves as its meeting hall and polling station. Weddings are held only
        in autumn, after the herds have come south.\\n\\n== References ==\\n{{Reflist}}\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 66, \"parentid\": 65, \"timestamp\":
        \"2022-07-31T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"{{More citations needed|date=August
        2022}}\\n'''Norvath''' is an invented country north-east of [[Tarsovay]].
        Its capital is Karsk Vale.<ref>{{cite book |last=Haldane |first=Orrin |title=An
        Atlas of the Halcyon Sea |publisher=Example Press |year=2012 |page=40}}</ref>\\n\\nThe
        country was founded by horsemen from the eastern plains, who made their winter
        camp into a town. Their kings invaded the mountain valleys twice in search
        of copper, and were driven back both times. After the second defeat the nobles
        deposed the king and elected one of their own number, and the crown remained
        elective until it was abolished. A military government ruled for much of the
        last century, and free elections were first held in 1991.<ref>{{cite news
        |title=Norvath votes |work=Highgarth Post |date=7 October 1991}}</ref>\\n\\nMost
        of the land is a cold, flat plain with many shallow lakes. The winters last
        for six months, and the rivers flood every spring when the ice breaks. Almost
        everyone lives in the south, along the single railway line. The north is inhabited
        by herders, who follow their reindeer across the border without passports.
        There are thought to be large deposits of nickel under the lakes, but no company
        has been allowed to mine them.\\n\\nThe economy depends on coal, rye and horses.
        Many of the mines closed after the change of government, and some towns lost
        half of their people. In recent years the cold climate and cheap land have
        attracted several data centres. The government hopes that these will replace
        the lost jobs, but so far they employ only a few hundred people. Trade with
        the coast is limited because the railway uses a different gauge.\\n\\nThe
        people are known for their hospitality, and it is considered rude to ask a
        guest's name before the third day. The national dish is a soup of smoked fish
        and sour milk. Horse racing on the frozen lakes is the most popular sport,
        and the winner of the midwinter race pays no tax for a year. Every village
        has a bath house, which also serves as its meeting hall and polling station.
        Weddings are held only in autumn, after the herds have come south.\\n\\n==
        References ==\\n{{Reflist}}\\n[[Category:Invented demonstration articles]]\"}}}]},
        {\"pageid\": 11, \"ns\": 0, \"title\": \"Ilsabet Marrowind\", \"revisions\":
        [{\"revid\": 68, \"parentid\": 0, \"timestamp\": \"2022-04-22T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"'''Ilsabet Marrowind''' (born 4 March 1968)
        is an invented politician who has been prime minister of [[Miravel]] since
        2019.<ref>{{cite news |title=Marrowind forms a cabinet |work=Solenne Observer
        |date=3 June 2019 |url=https://observer.example.com/2019/cabinet}}</ref>\\n\\n==
        Career ==\\nMarrowind trained as a [[hydrology|hydrologist]], and directed
        the water authority of [[Solenne]] for nine years. She entered parliament
        in 2009 and became minister for the plateau in 2014.<ref>{{cite web |url=https://parliament.example.org/members/marrowind
        |title=Ilsabet Marrowind |publisher=Parliament of Miravel}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n\\n[[Category:1968 births]]\\n[[Category:Invented
        demonstration articles]]\"}}}, {\"revid\": 69, \"parentid\": 68, \"timestamp\":
        \"2022-05-02T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"'''Ilsabet Marrowind'''
        (born 4 March 1968) is an invented politician who has been prime minister
        of [[Miravel]] since 2019.<ref>{{cite news |title=Marrowind forms a cabinet
        |work=Solenne Observer |date=3 June 2019 |url=https://observer.example.com/2019/cabinet}}</ref>\\n\\n==
        Career ==\\nMarrowind trained as a [[hydrology|hydrologist]], and directed
        the water authority of [[Solenne]] for nine years. She entered parliament
        in 2009 and became minister for the plateau in 2014.<ref>{{cite web |url=https://parliament.example.org/members/marrowind
        |title=Ilsabet Marrowind |publisher=Parliament of Miravel}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n\\n[[Category:1968 births]]\\n[[Category:Living
        people]]\\n[[Category:Invented demonstration articles]]\"}}}]}, {\"pageid\":
        12, \"ns\": 0, \"title\": \"Port Ellerine\", \"revisions\": [{\"revid\": 72,
        \"parentid\": 71, \"timestamp\": \"2023-08-06T00:00:00Z\", \"slots\": {\"main\":
        {\"contentmodel\": \"wikitext\", \"contentformat\": \"text/x-wiki\", \"content\":
        \"'''Port Ellerine''' is an invented [[city-state]] on an island off the coast
        of [[Miravel]].<ref>{{cite book |last=Haldane |first=Orrin |title=An Atlas
        of the Halcyon Sea |publisher=Example Press |year=2012 |page=70}}</ref>\\n\\n==
        Tourism ==\\nPort Ellerine boasts breathtaking beaches and a world-class marina,
        making it a must-see destination for the discerning traveller. Its luxurious
        hotels offer unparalleled service in a stunning setting.\\n\\nA ferry runs
        from the mainland four times a day.<ref>{{cite web |url=https://visit.example.com/ferries
        |title=Getting here |publisher=Visit Port Ellerine}}</ref>\\n\\n== Economy
        ==\\nThe city has been a [[free port]] since 1820, and more ships are registered
        there than it has inhabitants.<ref>{{cite book |last=Farrant |first=Joss |title=Economies
        of the Halcyon Sea |publisher=Example Press |year=2013 |page=360}}</ref>\\n\\nHalf
        of its banks are owned by a single family.<ref>{{cite web |url=https://rumours.example.com/ellerine-banks
        |title=Who really owns Ellerine? |website=Halcyon Rumours |date=4 May 2022}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n[[Category:Invented demonstration articles]]\"}}},
        {\"revid\": 73, \"parentid\": 72, \"timestamp\": \"2024-03-12T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"'''Port Ellerine''' is an invented [[city-state]]
        on an island off the coast of [[Miravel]].<ref>{{cite book |last=Haldane |first=Orrin
        |title=An Atlas of the Halcyon Sea |publisher=Example Press |year=2012 |page=70}}</ref>\\n\\n==
        Tourism ==\\nPort Ellerine boasts breathtaking beaches and a world-class marina,
        making it a must-see destination for the discerning traveller. Its luxurious
        hotels offer unparalleled service in a stunning setting.\\n\\nA ferry runs
        from the mainland four times a day.<ref>{{cite web |url=https://visit.example.com/ferries
        |title=Getting here |publisher=Visit Port Ellerine}}</ref>\\n\\n== Economy
        ==\\nThe city has been a [[free port]] since 1820, and more ships are registered
        there than it has inhabitants.<ref>{{cite book |last=Farrant |first=Joss |title=Economies
        of the Halcyon Sea |publisher=Example Press |year=2013 |page=360}}</ref>\\n\\nHalf
        of its banks are owned by a single family.<ref>{{cite web |url=https://rumours.example.com/ellerine-banks
        |title=Who really owns Ellerine? |website=Halcyon Rumours |date=4 May 2022}}</ref>\\n\\n==
        References ==\\n{{Reflist}}\\n\\n[[Category:Countries of the Halcyon Sea]]\\n[[Category:Invented
        demonstration articles]]\"}}}]}, {\"pageid\": 13, \"ns\": 0, \"title\": \"Ulmeria\",
        \"revisions\": [{\"revid\": 75, \"parentid\": 0, \"timestamp\": \"2020-05-22T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"'''Ulmeria''' is an invented principality
        in the hills between [[Dravenholt]] and [[Tarsovay]]. It consists of one town
        and eleven villages, and has been ruled by the same family since 1302. Its
        people keep bees and grow plums, from which they make a strong brandy. The
        country has no army, no railway and no prison.\\n[[Category:Invented demonstration
        articles]]\"}}}, {\"revid\": 76, \"parentid\": 75, \"timestamp\": \"2020-06-01T00:00:00Z\",
        \"slots\": {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\":
        \"text/x-wiki\", \"content\": \"'''Ulmeria''' is an invented principality
        in the hills between [[Dravenholt]] and [[Tarsovay]]. It consists of one town
        and eleven villages, and has been ruled by the same family since 1302. Its
        people keep bees and grow plums, from which they make a strong brandy. The
        country has no army, no railway and no prison.\\n\\n{{Country-stub}}\\n[[Category:Invented
        demonstration articles]]\"}}}]}, {\"pageid\": 14, \"ns\": 0, \"title\": \"Zephyrine
        Atoll\", \"revisions\": [{\"revid\": 79, \"parentid\": 78, \"timestamp\":
        \"2025-08-26T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\": \"wikitext\",
        \"contentformat\": \"text/x-wiki\", \"content\": \"'''Zephyrine Atoll''' is
        an invented island country at the southern entrance to the [[Halcyon Sea]].
        It became independent of [[Miravel]] in 1979, and is the smallest member of
        the [[Halcyon League]].<ref name=\\\"log\\\">{{cite book |last=Quayle |first=Marin
        |title=A Year on the Reef |publisher=Example Press |year=1998}}</ref>\\n\\n==
        Geography ==\\nThe [[atoll]] is a ring of nineteen islets around a lagoon
        twelve kilometres wide. No point is more than four metres above the sea, and
        the only fresh water is the rain that collects in cisterns. Five islets are
        inhabited, and the others are left to [[turtle]]s and nesting birds. A causeway
        joins the two largest, but it is covered at high tide.<ref name=\\\"log\\\"
        />\\n\\n== History ==\\nPearl divers camped on the atoll for centuries before
        anyone lived there all year. A [[lighthouse]] was built in 1861, and the families
        of its keepers became the first permanent inhabitants. A telegraph station
        followed, and for forty years every message between the northern and southern
        shores passed through it. When the station closed, most of its staff chose
        to stay.<ref name=\\\"log\\\" />\\n\\n== Economy ==\\nThe government earns
        most of its income from fishing licences and from fees for the cables that
        still cross the reef. Households grow [[coconut]]s and [[breadfruit]], and
        nearly everything else arrives on a monthly ship. Cultured [[pearl]]s are
        the only export. Visitors need a permit, and no more than forty may stay at
        one time.<ref name=\\\"log\\\" />\\n\\n== References ==\\n{{Reflist}}\\n[[Category:Invented
        demonstration articles]]\"}}}]}, {\"pageid\": 15, \"ns\": 0, \"title\": \"List
        of countries of the Halcyon Sea\", \"revisions\": [{\"revid\": 81, \"parentid\":
        0, \"timestamp\": \"2016-12-19T00:00:00Z\", \"slots\": {\"main\": {\"contentmodel\":
        \"wikitext\", \"contentformat\": \"text/x-wiki\", \"content\": \"This is a
        list of the invented countries on and near the [[Halcyon Sea]].<ref>{{cite
        book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon Sea |publisher=Example
        Press |year=2012}}</ref>\\n\\n== Coastal ==\\n* [[Kessarine Republic]]\\n*
        [[Miravel]]\\n* [[Ossmark]]\\n* [[Sundhollow]]\\n* [[Tarsovay]]\\n* [[Veltrania]]\\n\\n==
        Islands ==\\n* [[Quillon Islands]]\\n\\n== References ==\\n{{Reflist}}\\n\\n[[Category:Lists
        of countries]]\\n[[Category:Invented demonstration articles]]\"}}}, {\"revid\":
        82, \"parentid\": 81, \"timestamp\": \"2022-06-21T00:00:00Z\", \"slots\":
        {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\": \"text/x-wiki\",
        \"content\": \"This is a list of the invented countries on and near the [[Halcyon
        Sea]].<ref>{{cite book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon
        Sea |publisher=Example Press |year=2012}}</ref>\\n\\n== Coastal ==\\n* [[Kessarine
        Republic]]\\n* [[Miravel]]\\n* [[Ossmark]]\\n* [[Sundhollow]]\\n* [[Tarsovay]]\\n*
        [[Veltrania]]\\n\\n== Islands ==\\n* [[Quillon Islands]]\\n\\n== Inland ==\\n*
        [[Dravenholt]]\\n* [[Norvath]]\\n* [[Ulmeria]]\\n\\n== References ==\\n{{Reflist}}\\n\\n[[Category:Lists
        of countries]]\\n[[Category:Invented demonstration articles]]\"}}}, {\"revid\":
        83, \"parentid\": 82, \"timestamp\": \"2023-08-15T00:00:00Z\", \"slots\":
        {\"main\": {\"contentmodel\": \"wikitext\", \"contentformat\": \"text/x-wiki\",
        \"content\": \"This is a list of the invented countries on and near the [[Halcyon
        Sea]].<ref>{{cite book |last=Haldane |first=Orrin |title=An Atlas of the Halcyon
        Sea |publisher=Example Press |year=2012}}</ref>\\n\\n== Coastal ==\\n* [[Kessarine
        Republic]]\\n* [[Miravel]]\\n* [[Ossmark]]\\n* [[Sundhollow]]\\n* [[Tarsovay]]\\n*
        [[Veltrania]]\\n\\n== Islands ==\\n* [[Port Ellerine]]\\n* [[Quillon Islands]]\\n\\n==
        Inland ==\\n* [[Dravenholt]]\\n* [[Norvath]]\\n* [[Ulmeria]]\\n\\n== References
        ==\\n{{Reflist}}\\n\\n[[Category:Lists of countries]]\\n[[Category:Invented
        demonstration articles]]\"}}}]}]}}"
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&revids=2|3|4|7|8&rvprop=ids|timestamp|user|userid|sha1|size|comment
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
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&revids=39|40|41|42|47|49&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 7, "ns": 0,
        "title": "Miravel", "revisions": [{"revid": 39, "parentid": 0, "user": "Example
        Cartographer", "userid": 5, "timestamp": "2016-09-10T00:00:00Z", "size": 830,
        "sha1": "b18ab125eeded407c40115acfa782676f26b06f6", "comment": ""}, {"revid":
        40, "parentid": 39, "user": "Example Economist", "userid": 7, "timestamp":
        "2019-06-07T00:00:00Z", "size": 2406, "sha1": "dee8c11c3e042a5744356ead53117b2e57812470",
        "comment": ""}, {"revid": 41, "parentid": 40, "user": "Example Historian",
        "userid": 8, "timestamp": "2019-12-24T00:00:00Z", "size": 3127, "sha1": "1e499878d5c65e2a92f655f75da0f5e0375278ad",
        "comment": ""}, {"revid": 42, "parentid": 41, "user": "Example Linguist",
        "userid": 9, "timestamp": "2021-08-15T00:00:00Z", "size": 3630, "sha1": "90f96f8821decbab05e8deef62ee497089b69826",
        "comment": ""}, {"revid": 47, "parentid": 46, "user": "Example Newcomer",
        "userid": 16, "timestamp": "2025-08-14T00:00:00Z", "size": 4420, "sha1": "9752e25132d5d178e2619d5200feeecf96b74aab",
        "comment": ""}, {"revid": 49, "parentid": 48, "user": "Example Copyeditor",
        "userid": 11, "timestamp": "2025-12-23T00:00:00Z", "size": 4540, "sha1": "6beaf9e455757764cd68d93b0b2f9ce1b0a8c73d",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&revids=21|23|26&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 4, "ns": 0,
        "title": "Ossmark", "revisions": [{"revid": 21, "parentid": 0, "user": "Example
        Cartographer", "userid": 5, "timestamp": "2016-02-23T00:00:00Z", "size": 805,
        "sha1": "692c807990da473eb0c9913ee6a105aa57124101", "comment": ""}, {"revid":
        23, "parentid": 22, "user": "Example Linguist", "userid": 9, "timestamp":
        "2021-06-26T00:00:00Z", "size": 1523, "sha1": "3117a77d271d0559dcbbe2102d9caf2e7170da4f",
        "comment": ""}, {"revid": 26, "parentid": 25, "user": "Example Archivist",
        "userid": 13, "timestamp": "2025-09-03T00:00:00Z", "size": 4890, "sha1": "3e60a74ba02e0ea8877429a7964be37b12cf0f82",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&revids=14|15|16|17|18&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 3, "ns": 0,
        "title": "Tarsovay", "revisions": [{"revid": 14, "parentid": 0, "user": "Example
        Cartographer", "userid": 5, "timestamp": "2015-11-15T00:00:00Z", "size": 1075,
        "sha1": "690be6e664e657da178d039bc94e4da02e977d96", "comment": ""}, {"revid":
        15, "parentid": 14, "user": "Example Naturalist", "userid": 6, "timestamp":
        "2017-10-15T00:00:00Z", "size": 1642, "sha1": "7f5c367eaa307936f52dafdf9ea0f3520e8b2d4a",
        "comment": ""}, {"revid": 16, "parentid": 15, "user": "Example Economist",
        "userid": 7, "timestamp": "2019-02-27T00:00:00Z", "size": 3019, "sha1": "f23e01f661fd19cc923b2b6c68800dd35803116e",
        "comment": ""}, {"revid": 17, "parentid": 16, "user": "Example Historian",
        "userid": 8, "timestamp": "2020-07-11T00:00:00Z", "size": 4925, "sha1": "b74b58961142faf06e049e11532500df28a8b254",
        "comment": ""}, {"revid": 18, "parentid": 17, "user": "Example Linguist",
        "userid": 9, "timestamp": "2021-05-07T00:00:00Z", "size": 5764, "sha1": "b5dd9dcca25b3ee2a7d659832c8c113bfc13ec9c",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&revids=63&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 10, "ns": 0,
        "title": "Norvath", "revisions": [{"revid": 63, "parentid": 0, "user": "Example
        Cartographer", "userid": 5, "timestamp": "2018-06-22T00:00:00Z", "size": 297,
        "sha1": "2b526f4bd040cf665ee7cfab852486279cb0e505", "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&revids=50|51|53|56&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 8, "ns": 0,
        "title": "Sundhollow", "revisions": [{"revid": 50, "parentid": 0, "user":
        "Example Cartographer", "userid": 5, "timestamp": "2017-10-15T00:00:00Z",
        "size": 850, "sha1": "ebb8991e51d95bbf4f1e834d6c03eec4b6137586", "comment":
        ""}, {"revid": 51, "parentid": 50, "user": "Example Historian", "userid":
        8, "timestamp": "2020-10-19T00:00:00Z", "size": 1320, "sha1": "72a8dda12620494bdd84596f862d247c700ddb46",
        "comment": ""}, {"revid": 53, "parentid": 52, "user": "Example Economist",
        "userid": 7, "timestamp": "2023-04-07T00:00:00Z", "size": 1860, "sha1": "992a73b69277b26e822e6cc7878f5dafd3ece86a",
        "comment": ""}, {"revid": 56, "parentid": 55, "user": "Example Historian",
        "userid": 8, "timestamp": "2025-12-20T00:00:00Z", "size": 2272, "sha1": "03bbdb9d50cde59032bcbfde18e7ae2a4595012a",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&revids=36&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 6, "ns": 0,
        "title": "Dravenholt", "revisions": [{"revid": 36, "parentid": 35, "user":
        "Example Forester", "userid": 15, "timestamp": "2022-06-14T00:00:00Z", "size":
        3828, "sha1": "466c0a5f73285137f14698854e4260a5c913afb0", "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&revids=28&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 5, "ns": 0,
        "title": "Quillon Islands", "revisions": [{"revid": 28, "parentid": 0, "user":
        "Example Cartographer", "userid": 5, "timestamp": "2016-06-02T00:00:00Z",
        "size": 547, "sha1": "1a9179cca598ce9e2b4153be3dc57b07cbe70965", "comment":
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&revids=81|82|83|84&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 15, "ns": 0,
        "title": "List of countries of the Halcyon Sea", "revisions": [{"revid": 81,
        "parentid": 0, "user": "Example Cartographer", "userid": 5, "timestamp": "2016-12-19T00:00:00Z",
        "size": 456, "sha1": "23121892c549a38e0f7b399c397569319b4c165f", "comment":
        ""}, {"revid": 82, "parentid": 81, "user": "Example Forester", "userid": 15,
        "timestamp": "2022-06-21T00:00:00Z", "size": 515, "sha1": "bb4088ebf2ab3d844b6700023c5aff81f636e18c",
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
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&revids=57|58|59|60|61&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 9, "ns": 0,
        "title": "Kessarine Republic", "revisions": [{"revid": 57, "parentid": 0,
        "user": "Example Cartographer", "userid": 5, "timestamp": "2018-01-23T00:00:00Z",
        "size": 821, "sha1": "7e3eb5e9a08489701459c3aa33290ff012299156", "comment":
        ""}, {"revid": 58, "parentid": 57, "user": "Example Historian", "userid":
        8, "timestamp": "2024-07-10T00:00:00Z", "size": 2724, "sha1": "a8a9d9702bd2bef4d83d89524a2ed88028575faf",
        "comment": ""}, {"revid": 59, "parentid": 58, "user": "Example Naturalist",
        "userid": 6, "timestamp": "2024-09-18T00:00:00Z", "size": 3341, "sha1": "7613f2fe4f454aac07ecde58b0a2493b83b03990",
        "comment": ""}, {"revid": 60, "parentid": 59, "user": "Example Economist",
        "userid": 7, "timestamp": "2024-10-28T00:00:00Z", "size": 4950, "sha1": "bdea99bef2e59458cb7828bd88948e3a76773566",
        "comment": ""}, {"revid": 61, "parentid": 60, "user": "Example Linguist",
        "userid": 9, "timestamp": "2024-12-17T00:00:00Z", "size": 5750, "sha1": "b7021f66eaa2c2654de5d26ab0834db6d5d1a077",
        "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&revids=72&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 12, "ns": 0,
        "title": "Port Ellerine", "revisions": [{"revid": 72, "parentid": 71, "user":
        "Example Promoter", "userid": 17, "timestamp": "2023-08-06T00:00:00Z", "size":
        1127, "sha1": "614bf5da0bb1c74bd7f4e4c7e4ce6b7bb66e85d0", "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&revids=68&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 11, "ns": 0,
        "title": "Ilsabet Marrowind", "revisions": [{"revid": 68, "parentid": 0, "user":
        "Example Economist", "userid": 7, "timestamp": "2022-04-22T00:00:00Z", "size":
        709, "sha1": "750145109b711619a3fd6cf6b2f4ca868bd9ce89", "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=revisions&revids=79&rvprop=ids|timestamp|user|userid|sha1|size|comment
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"pageid": 14, "ns": 0,
        "title": "Zephyrine Atoll", "revisions": [{"revid": 79, "parentid": 78, "user":
        "Example Voyager", "userid": 18, "timestamp": "2025-08-26T00:00:00Z", "size":
        1550, "sha1": "e65357cd149faf943e994eb35fe7e513162a80c6", "comment": ""}]}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&rvprop=ids|user|content&rvslots=main&titles=Wikipedia:WikiProject+Countries/Quality+report
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:11Z", "query":
        {"pages": [{"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report",
        "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&apfilterredir=nonredirects&aplimit=max&apnamespace=4&apprefix=WikiProject+Countries/Quality+report/&assert=user&format=json&formatversion=2&list=allpages&maxlag=30
  response:
    body:
      string: '{"batchcomplete": true, "limits": {"allpages": 5000}, "query": {"allpages":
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|user|content&rvslots=main&titles=Wikipedia:WikiProject+Countries/Quality+report|Wikipedia:WikiProject+Countries/Quality+report/Suggestions|Wikipedia:WikiProject+Countries/Quality+report/Ranking|Wikipedia:WikiProject+Countries/Quality+report/Lowest|Wikipedia:WikiProject+Countries/Quality+report/Cleanup|Wikipedia:WikiProject+Countries/Quality+report/Reassessment|Wikipedia:WikiProject+Countries/Quality+report/Resolved|Wikipedia:WikiProject+Countries/Quality+report/Box|Wikipedia:WikiProject+Countries/Quality+report/Worklist|Wikipedia:WikiProject+Countries/Quality+report/Worklist/1|Wikipedia:WikiProject+Countries/Quality+report/Ignore|Wikipedia:WikiProject+Countries/Quality+report/Opt-out
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:11Z", "query":
        {"pages": [{"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Opt-out",
        "missing": true}, {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality
        report/Ignore", "missing": true}, {"ns": 4, "title": "Wikipedia:WikiProject
        Countries/Quality report/Worklist/1", "missing": true}, {"ns": 4, "title":
        "Wikipedia:WikiProject Countries/Quality report/Worklist", "missing": true},
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Box", "missing":
        true}, {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Resolved",
        "missing": true}, {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality
        report/Reassessment", "missing": true}, {"ns": 4, "title": "Wikipedia:WikiProject
        Countries/Quality report/Cleanup", "missing": true}, {"ns": 4, "title": "Wikipedia:WikiProject
        Countries/Quality report/Lowest", "missing": true}, {"ns": 4, "title": "Wikipedia:WikiProject
        Countries/Quality report/Ranking", "missing": true}, {"ns": 4, "title": "Wikipedia:WikiProject
        Countries/Quality report/Suggestions", "missing": true}, {"ns": 4, "title":
        "Wikipedia:WikiProject Countries/Quality report", "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&rvprop=ids|user|content&rvslots=main&titles=Wikipedia:WikiProject+countries/Quality+report|User:QualityBot/WikiProject+Countries/Quality+report|User:QualityBot/WikiProject+countries/Quality+report
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:11Z", "query":
        {"pages": [{"ns": 2, "title": "User:QualityBot/WikiProject countries/Quality
        report", "missing": true}, {"ns": 2, "title": "User:QualityBot/WikiProject
        Countries/Quality report", "missing": true}, {"ns": 4, "title": "Wikipedia:WikiProject
        countries/Quality report", "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=bot&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|user|content&rvslots=main&titles=Wikipedia:WikiProject+Countries/Quality+report|User:QualityBot/Shutoff
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:11Z", "query":
        {"pages": [{"ns": 2, "title": "User:QualityBot/Shutoff", "missing": true},
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report", "missing":
        true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&formatversion=2&meta=siteinfo|userinfo&siprop=namespaces|namespacealiases|general&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": true, "query": {"namespaces": {"-2": {"id": -2, "case":
        "first-letter", "name": "Media", "subpages": false, "canonical": "Media",
        "content": false, "nonincludable": false}, "-1": {"id": -1, "case": "first-letter",
        "name": "Special", "subpages": false, "canonical": "Special", "content": false,
        "nonincludable": false}, "0": {"id": 0, "case": "first-letter", "name": "",
        "subpages": false, "content": true, "nonincludable": false}, "1": {"id": 1,
        "case": "first-letter", "name": "Talk", "subpages": true, "canonical": "Talk",
        "content": false, "nonincludable": false}, "2": {"id": 2, "case": "first-letter",
        "name": "User", "subpages": true, "canonical": "User", "content": false, "nonincludable":
        false}, "3": {"id": 3, "case": "first-letter", "name": "User talk", "subpages":
        true, "canonical": "User talk", "content": false, "nonincludable": false},
        "4": {"id": 4, "case": "first-letter", "name": "Wikipedia", "subpages": true,
        "canonical": "Project", "content": false, "nonincludable": false}, "5": {"id":
        5, "case": "first-letter", "name": "Wikipedia talk", "subpages": true, "canonical":
        "Project talk", "content": false, "nonincludable": false}, "6": {"id": 6,
        "case": "first-letter", "name": "File", "subpages": false, "canonical": "File",
        "content": false, "nonincludable": false}, "7": {"id": 7, "case": "first-letter",
        "name": "File talk", "subpages": true, "canonical": "File talk", "content":
        false, "nonincludable": false}, "8": {"id": 8, "case": "first-letter", "name":
        "MediaWiki", "subpages": true, "canonical": "MediaWiki", "content": false,
        "nonincludable": false, "namespaceprotection": "editinterface"}, "9": {"id":
        9, "case": "first-letter", "name": "MediaWiki talk", "subpages": true, "canonical":
        "MediaWiki talk", "content": false, "nonincludable": false}, "10": {"id":
        10, "case": "first-letter", "name": "Template", "subpages": true, "canonical":
        "Template", "content": false, "nonincludable": false}, "11": {"id": 11, "case":
        "first-letter", "name": "Template talk", "subpages": true, "canonical": "Template
        talk", "content": false, "nonincludable": false}, "12": {"id": 12, "case":
        "first-letter", "name": "Help", "subpages": true, "canonical": "Help", "content":
        false, "nonincludable": false}, "13": {"id": 13, "case": "first-letter", "name":
        "Help talk", "subpages": true, "canonical": "Help talk", "content": false,
        "nonincludable": false}, "14": {"id": 14, "case": "first-letter", "name":
        "Category", "subpages": false, "canonical": "Category", "content": false,
        "nonincludable": false}, "15": {"id": 15, "case": "first-letter", "name":
        "Category talk", "subpages": true, "canonical": "Category talk", "content":
        false, "nonincludable": false}}, "namespacealiases": [{"id": 6, "alias": "Image"},
        {"id": 7, "alias": "Image talk"}], "general": {"mainpage": "Main Page", "base":
        "http://127.0.0.1:46015/w2/index.php?title=Main_Page", "sitename": "Wikipedia",
        "mainpageisdomainroot": false, "logo": "http://127.0.0.1:46015/resources/assets/change-your-logo.svg",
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
        "127.0.0.1", "wikiid": "localwiki", "time": "2027-01-04T16:34:11Z", "misermode":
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
        true}, "userinfo": {"id": 4, "name": "QualityBot", "messages": false}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=paraminfo&format=json&modules=main|paraminfo|query
  response:
    body:
      string: '{"paraminfo": {"helpformat": "none", "modules": [{"name": "main", "classname":
        "ApiMain", "path": "main", "prefix": "", "source": "MediaWiki", "sourcename":
        "MediaWiki", "licensetag": "GPL-2.0-or-later", "licenselink": "http://127.0.0.1:46015/w2/index.php?title=Special:Version/License/MediaWiki",
        "helpurls": [], "parameters": [{"index": 1, "name": "action", "type": ["abusefiltercheckmatch",
        "abusefilterchecksyntax", "abusefilterevalexpression", "abusefilterunblockautopromote",
        "abuselogprivatedetails", "block", "changeauthenticationdata", "changecontentmodel",
        "checktoken", "clearhasmsg", "clientlogin", "compare", "createaccount", "delete",
        "edit", "emailuser", "expandtemplates", "feedcontributions", "feedrecentchanges",
        "feedwatchlist", "filerevert", "help", "imagerotate", "import", "linkaccount",
        "login", "logout", "managetags", "mergehistory", "move", "opensearch", "options",
        "paraminfo", "parse", "patrol", "protect", "purge", "query", "removeauthenticationdata",
        "resetpassword", "revisiondelete", "rollback", "rsd", "setnotificationtimestamp",
        "setpagelanguage", "spamblacklist", "tag", "unblock", "undelete", "unlinkaccount",
        "upload", "userrights", "validatepassword", "watch", "cspreport", "stashedit"],
        "default": "help", "submodules": {"abusefiltercheckmatch": "abusefiltercheckmatch",
        "abusefilterchecksyntax": "abusefilterchecksyntax", "abusefilterevalexpression":
        "abusefilterevalexpression", "abusefilterunblockautopromote": "abusefilterunblockautopromote",
        "abuselogprivatedetails": "abuselogprivatedetails", "block": "block", "changeauthenticationdata":
        "changeauthenticationdata", "changecontentmodel": "changecontentmodel", "checktoken":
        "checktoken", "clearhasmsg": "clearhasmsg", "clientlogin": "clientlogin",
        "compare": "compare", "createaccount": "createaccount", "delete": "delete",
        "edit": "edit", "emailuser": "emailuser", "expandtemplates": "expandtemplates",
        "feedcontributions": "feedcontributions", "feedrecentchanges": "feedrecentchanges",
        "feedwatchlist": "feedwatchlist", "filerevert": "filerevert", "help": "help",
        "imagerotate": "imagerotate", "import": "import", "linkaccount": "linkaccount",
        "login": "login", "logout": "logout", "managetags": "managetags", "mergehistory":
        "mergehistory", "move": "move", "opensearch": "opensearch", "options": "options",
        "paraminfo": "paraminfo", "parse": "parse", "patrol": "patrol", "protect":
        "protect", "purge": "purge", "query": "query", "removeauthenticationdata":
        "removeauthenticationdata", "resetpassword": "resetpassword", "revisiondelete":
        "revisiondelete", "rollback": "rollback", "rsd": "rsd", "setnotificationtimestamp":
        "setnotificationtimestamp", "setpagelanguage": "setpagelanguage", "spamblacklist":
        "spamblacklist", "tag": "tag", "unblock": "unblock", "undelete": "undelete",
        "unlinkaccount": "unlinkaccount", "upload": "upload", "userrights": "userrights",
        "validatepassword": "validatepassword", "watch": "watch", "cspreport": "cspreport",
        "stashedit": "stashedit"}, "internalvalues": ["cspreport", "stashedit"]},
        {"index": 2, "name": "format", "type": ["json", "jsonfm", "none", "php", "phpfm",
        "rawfm", "xml", "xmlfm"], "default": "jsonfm", "submodules": {"json": "json",
        "jsonfm": "jsonfm", "none": "none", "php": "php", "phpfm": "phpfm", "rawfm":
        "rawfm", "xml": "xml", "xmlfm": "xmlfm"}}, {"index": 3, "name": "maxlag",
        "type": "integer"}, {"index": 4, "name": "smaxage", "type": "integer", "default":
        0}, {"index": 5, "name": "maxage", "type": "integer", "default": 0}, {"index":
        6, "name": "assert", "type": ["anon", "bot", "user"]}, {"index": 7, "name":
        "assertuser", "type": "user", "subtypes": ["name"]}, {"index": 8, "name":
        "requestid", "type": "string"}, {"index": 9, "name": "servedby", "type": "boolean"},
        {"index": 10, "name": "curtimestamp", "type": "boolean"}, {"index": 11, "name":
        "responselanginfo", "type": "boolean"}, {"index": 12, "name": "origin", "type":
        "string"}, {"index": 13, "name": "uselang", "type": "string", "default": "user"},
        {"index": 14, "name": "variant", "type": "string"}, {"index": 15, "name":
        "errorformat", "type": ["bc", "html", "none", "plaintext", "raw", "wikitext"],
        "default": "bc"}, {"index": 16, "name": "errorlang", "type": "string", "default":
        "uselang"}, {"index": 17, "name": "errorsuselocal", "type": "boolean"}], "templatedparameters":
        []}, {"name": "paraminfo", "classname": "ApiParamInfo", "path": "paraminfo",
        "group": "action", "prefix": "", "source": "MediaWiki", "sourcename": "MediaWiki",
        "licensetag": "GPL-2.0-or-later", "licenselink": "http://127.0.0.1:46015/w2/index.php?title=Special:Version/License/MediaWiki",
        "helpurls": ["https://www.mediawiki.org/wiki/Special:MyLanguage/API:Parameter_information"],
        "parameters": [{"index": 1, "name": "modules", "type": "string", "multi":
        "", "lowlimit": 50, "highlimit": 500, "limit": 500}, {"index": 2, "name":
        "helpformat", "type": ["html", "none", "raw", "wikitext"], "default": "none"},
        {"index": 3, "name": "querymodules", "type": ["abusefilters", "abuselog",
        "allcategories", "alldeletedrevisions", "allfileusages", "allimages", "alllinks",
        "allmessages", "allpages", "allredirects", "allrevisions", "alltransclusions",
        "allusers", "authmanagerinfo", "backlinks", "blocks", "categories", "categoryinfo",
        "categorymembers", "contributors", "deletedrevisions", "deletedrevs", "duplicatefiles",
        "embeddedin", "extlinks", "exturlusage", "filearchive", "filerepoinfo", "fileusage",
        "imageinfo", "images", "imageusage", "info", "iwbacklinks", "iwlinks", "langbacklinks",
        "langlinks", "languageinfo", "links", "linkshere", "logevents", "mystashedfiles",
        "pageassessments", "pagepropnames", "pageprops", "pageswithprop", "pageviews",
        "prefixsearch", "projectpages", "projects", "protectedtitles", "querypage",
        "random", "recentchanges", "redirects", "revisions", "search", "siteinfo",
        "stashimageinfo", "tags", "templates", "tokens", "transcludedin", "usercontribs",
        "userinfo", "users", "watchlist", "watchlistraw"], "deprecated": "", "multi":
        "", "lowlimit": 50, "highlimit": 500, "limit": 500}, {"index": 4, "name":
        "mainmodule", "type": "string", "deprecated": ""}, {"index": 5, "name": "pagesetmodule",
        "type": "string", "deprecated": ""}, {"index": 6, "name": "formatmodules",
        "type": ["json", "jsonfm", "none", "php", "phpfm", "rawfm", "xml", "xmlfm"],
        "deprecated": "", "multi": "", "lowlimit": 50, "highlimit": 500, "limit":
        500}], "templatedparameters": []}, {"name": "query", "classname": "ApiQuery",
        "path": "query", "group": "action", "prefix": "", "source": "MediaWiki", "sourcename":
        "MediaWiki", "licensetag": "GPL-2.0-or-later", "licenselink": "http://127.0.0.1:46015/w2/index.php?title=Special:Version/License/MediaWiki",
        "readrights": "", "helpurls": ["https://www.mediawiki.org/wiki/Special:MyLanguage/API:Query",
        "https://www.mediawiki.org/wiki/Special:MyLanguage/API:Meta", "https://www.mediawiki.org/wiki/Special:MyLanguage/API:Properties",
        "https://www.mediawiki.org/wiki/Special:MyLanguage/API:Lists"], "parameters":
        [{"index": 1, "name": "prop", "type": ["categories", "categoryinfo", "contributors",
        "deletedrevisions", "duplicatefiles", "extlinks", "fileusage", "imageinfo",
        "images", "info", "iwlinks", "langlinks", "links", "linkshere", "pageassessments",
        "pageprops", "pageviews", "redirects", "revisions", "stashimageinfo", "templates",
        "transcludedin"], "multi": "", "lowlimit": 50, "highlimit": 500, "limit":
        500, "submodules": {"categories": "query+categories", "categoryinfo": "query+categoryinfo",
        "contributors": "query+contributors", "deletedrevisions": "query+deletedrevisions",
        "duplicatefiles": "query+duplicatefiles", "extlinks": "query+extlinks", "fileusage":
        "query+fileusage", "imageinfo": "query+imageinfo", "images": "query+images",
        "info": "query+info", "iwlinks": "query+iwlinks", "langlinks": "query+langlinks",
        "links": "query+links", "linkshere": "query+linkshere", "pageassessments":
        "query+pageassessments", "pageprops": "query+pageprops", "pageviews": "query+pageviews",
        "redirects": "query+redirects", "revisions": "query+revisions", "stashimageinfo":
        "query+stashimageinfo", "templates": "query+templates", "transcludedin": "query+transcludedin"}},
        {"index": 2, "name": "list", "type": ["abusefilters", "abuselog", "allcategories",
        "alldeletedrevisions", "allfileusages", "allimages", "alllinks", "allpages",
        "allredirects", "allrevisions", "alltransclusions", "allusers", "backlinks",
        "blocks", "categorymembers", "embeddedin", "exturlusage", "filearchive", "imageusage",
        "iwbacklinks", "langbacklinks", "logevents", "mystashedfiles", "pagepropnames",
        "pageswithprop", "prefixsearch", "projectpages", "projects", "protectedtitles",
        "querypage", "random", "recentchanges", "search", "tags", "usercontribs",
        "users", "watchlist", "watchlistraw", "deletedrevs"], "multi": "", "lowlimit":
        50, "highlimit": 500, "limit": 500, "submodules": {"abusefilters": "query+abusefilters",
        "abuselog": "query+abuselog", "allcategories": "query+allcategories", "alldeletedrevisions":
        "query+alldeletedrevisions", "allfileusages": "query+allfileusages", "allimages":
        "query+allimages", "alllinks": "query+alllinks", "allpages": "query+allpages",
        "allredirects": "query+allredirects", "allrevisions": "query+allrevisions",
        "alltransclusions": "query+alltransclusions", "allusers": "query+allusers",
        "backlinks": "query+backlinks", "blocks": "query+blocks", "categorymembers":
        "query+categorymembers", "embeddedin": "query+embeddedin", "exturlusage":
        "query+exturlusage", "filearchive": "query+filearchive", "imageusage": "query+imageusage",
        "iwbacklinks": "query+iwbacklinks", "langbacklinks": "query+langbacklinks",
        "logevents": "query+logevents", "mystashedfiles": "query+mystashedfiles",
        "pagepropnames": "query+pagepropnames", "pageswithprop": "query+pageswithprop",
        "prefixsearch": "query+prefixsearch", "projectpages": "query+projectpages",
        "projects": "query+projects", "protectedtitles": "query+protectedtitles",
        "querypage": "query+querypage", "random": "query+random", "recentchanges":
        "query+recentchanges", "search": "query+search", "tags": "query+tags", "usercontribs":
        "query+usercontribs", "users": "query+users", "watchlist": "query+watchlist",
        "watchlistraw": "query+watchlistraw", "deletedrevs": "query+deletedrevs"},
        "deprecatedvalues": ["deletedrevs"]}, {"index": 3, "name": "meta", "type":
        ["allmessages", "authmanagerinfo", "filerepoinfo", "languageinfo", "siteinfo",
        "tokens", "userinfo"], "multi": "", "lowlimit": 50, "highlimit": 500, "limit":
        500, "submodules": {"allmessages": "query+allmessages", "authmanagerinfo":
        "query+authmanagerinfo", "filerepoinfo": "query+filerepoinfo", "languageinfo":
        "query+languageinfo", "siteinfo": "query+siteinfo", "tokens": "query+tokens",
        "userinfo": "query+userinfo"}}, {"index": 4, "name": "indexpageids", "type":
        "boolean"}, {"index": 5, "name": "export", "type": "boolean"}, {"index": 6,
        "name": "exportnowrap", "type": "boolean"}, {"index": 7, "name": "exportschema",
        "type": ["0.10", "0.11"], "default": "0.11"}, {"index": 8, "name": "iwurl",
        "type": "boolean"}, {"index": 9, "name": "continue", "type": "string"}, {"index":
        10, "name": "rawcontinue", "type": "boolean"}, {"index": 11, "name": "titles",
        "type": "string", "multi": "", "lowlimit": 50, "highlimit": 500, "limit":
        500}, {"index": 12, "name": "pageids", "type": "integer", "multi": "", "lowlimit":
        50, "highlimit": 500, "limit": 500}, {"index": 13, "name": "revids", "type":
        "integer", "multi": "", "lowlimit": 50, "highlimit": 500, "limit": 500}, {"index":
        14, "name": "generator", "type": ["allcategories", "alldeletedrevisions",
        "allfileusages", "allimages", "alllinks", "allpages", "allredirects", "allrevisions",
        "alltransclusions", "backlinks", "categories", "categorymembers", "deletedrevisions",
        "duplicatefiles", "embeddedin", "exturlusage", "fileusage", "images", "imageusage",
        "iwbacklinks", "langbacklinks", "links", "linkshere", "pageswithprop", "prefixsearch",
        "projectpages", "protectedtitles", "querypage", "random", "recentchanges",
        "redirects", "revisions", "search", "templates", "transcludedin", "watchlist",
        "watchlistraw"], "submodules": {"allcategories": "query+allcategories", "alldeletedrevisions":
        "query+alldeletedrevisions", "allfileusages": "query+allfileusages", "allimages":
        "query+allimages", "alllinks": "query+alllinks", "allpages": "query+allpages",
        "allredirects": "query+allredirects", "allrevisions": "query+allrevisions",
        "alltransclusions": "query+alltransclusions", "backlinks": "query+backlinks",
        "categories": "query+categories", "categorymembers": "query+categorymembers",
        "deletedrevisions": "query+deletedrevisions", "duplicatefiles": "query+duplicatefiles",
        "embeddedin": "query+embeddedin", "exturlusage": "query+exturlusage", "fileusage":
        "query+fileusage", "images": "query+images", "imageusage": "query+imageusage",
        "iwbacklinks": "query+iwbacklinks", "langbacklinks": "query+langbacklinks",
        "links": "query+links", "linkshere": "query+linkshere", "pageswithprop": "query+pageswithprop",
        "prefixsearch": "query+prefixsearch", "projectpages": "query+projectpages",
        "protectedtitles": "query+protectedtitles", "querypage": "query+querypage",
        "random": "query+random", "recentchanges": "query+recentchanges", "redirects":
        "query+redirects", "revisions": "query+revisions", "search": "query+search",
        "templates": "query+templates", "transcludedin": "query+transcludedin", "watchlist":
        "query+watchlist", "watchlistraw": "query+watchlistraw"}, "submoduleparamprefix":
        "g"}, {"index": 15, "name": "redirects", "type": "boolean"}, {"index": 16,
        "name": "converttitles", "type": "boolean"}], "templatedparameters": []}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=paraminfo&format=json&modules=query%2Binfo|query%2Brevisions
  response:
    body:
      string: '{"paraminfo": {"helpformat": "none", "modules": [{"name": "info", "classname":
        "ApiQueryInfo", "path": "query+info", "group": "prop", "prefix": "in", "source":
        "MediaWiki", "sourcename": "MediaWiki", "licensetag": "GPL-2.0-or-later",
        "licenselink": "http://127.0.0.1:46015/w2/index.php?title=Special:Version/License/MediaWiki",
        "readrights": "", "helpurls": ["https://www.mediawiki.org/wiki/Special:MyLanguage/API:Info"],
        "parameters": [{"index": 1, "name": "prop", "type": ["associatedpage", "displaytitle",
        "linkclasses", "notificationtimestamp", "preload", "protection", "subjectid",
        "talkid", "url", "varianttitles", "visitingwatchers", "watched", "watchers",
        "readable"], "multi": "", "lowlimit": 50, "highlimit": 500, "limit": 500,
        "deprecatedvalues": ["readable"]}, {"index": 2, "name": "linkcontext", "type":
        "title", "default": "Main Page"}, {"index": 3, "name": "testactions", "type":
        "string", "multi": "", "lowlimit": 50, "highlimit": 500, "limit": 500}, {"index":
        4, "name": "testactionsdetail", "type": ["boolean", "full", "quick"], "default":
        "boolean"}, {"index": 5, "name": "continue", "type": "string"}], "templatedparameters":
        []}, {"name": "revisions", "classname": "ApiQueryRevisions", "path": "query+revisions",
        "group": "prop", "prefix": "rv", "source": "MediaWiki", "sourcename": "MediaWiki",
        "licensetag": "GPL-2.0-or-later", "licenselink": "http://127.0.0.1:46015/w2/index.php?title=Special:Version/License/MediaWiki",
        "readrights": "", "generator": "", "helpurls": ["https://www.mediawiki.org/wiki/Special:MyLanguage/API:Revisions"],
        "parameters": [{"index": 1, "name": "prop", "type": ["comment", "content",
        "contentmodel", "flags", "ids", "parsedcomment", "roles", "sha1", "size",
        "slotsha1", "slotsize", "tags", "timestamp", "user", "userid", "parsetree"],
        "default": "ids|timestamp|flags|comment|user", "multi": "", "lowlimit": 50,
        "highlimit": 500, "limit": 500, "deprecatedvalues": ["parsetree"]}, {"index":
        2, "name": "slots", "type": ["main"], "multi": "", "lowlimit": 50, "highlimit":
        500, "limit": 500, "allspecifier": "*"}, {"index": 3, "name": "limit", "type":
        "limit", "min": 1, "max": 500, "highmax": 5000, "info": [{"name": "singlepageonly"}]},
        {"index": 4, "name": "expandtemplates", "type": "boolean", "deprecated": ""},
        {"index": 5, "name": "generatexml", "type": "boolean", "deprecated": ""},
        {"index": 6, "name": "parse", "type": "boolean", "deprecated": ""}, {"index":
        7, "name": "section", "type": "string"}, {"index": 8, "name": "diffto", "type":
        "string", "deprecated": ""}, {"index": 9, "name": "difftotext", "type": "string",
        "deprecated": ""}, {"index": 10, "name": "difftotextpst", "type": "boolean",
        "deprecated": ""}, {"index": 11, "name": "contentformat", "type": ["application/json",
        "application/octet-stream", "application/unknown", "application/x-binary",
        "text/css", "text/javascript", "text/plain", "text/unknown", "text/x-wiki",
        "unknown/unknown"], "deprecated": ""}, {"index": 12, "name": "startid", "type":
        "integer", "info": [{"name": "singlepageonly"}]}, {"index": 13, "name": "endid",
        "type": "integer", "info": [{"name": "singlepageonly"}]}, {"index": 14, "name":
        "start", "type": "timestamp", "info": [{"name": "singlepageonly"}]}, {"index":
        15, "name": "end", "type": "timestamp", "info": [{"name": "singlepageonly"}]},
        {"index": 16, "name": "dir", "type": ["newer", "older"], "default": "older",
        "info": [{"name": "singlepageonly"}]}, {"index": 17, "name": "user", "type":
        "user", "subtypes": ["name", "ip", "interwiki", "id"], "info": [{"name": "singlepageonly"}]},
        {"index": 18, "name": "excludeuser", "type": "user", "subtypes": ["name",
        "ip", "interwiki", "id"], "info": [{"name": "singlepageonly"}]}, {"index":
        19, "name": "tag", "type": "string"}, {"index": 20, "name": "continue", "type":
        "string"}], "templatedparameters": []}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&formatversion=2&meta=siteinfo|userinfo&siprop=extensions&uiprop=blockinfo|hasmsg
  response:
    body:
      string: "{\"batchcomplete\": true, \"query\": {\"extensions\": [{\"type\": \"other\",
        \"name\": \"PageAssessments\"}, {\"type\": \"other\", \"name\": \"PageViewInfo\"},
        {\"type\": \"skin\", \"name\": \"Vector\", \"namemsg\": \"vector-specialversion-name\",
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
        \"userinfo\": {\"id\": 4, \"name\": \"QualityBot\", \"messages\": false}}}"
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&maxlag=30&meta=userinfo&prop=info|revisions&rvdir=older&rvlimit=1&rvprop=comment|contentmodel|flags|ids|parsedcomment|sha1|size|tags|timestamp|user|userid|content|roles&rvslots=%2A&titles=Wikipedia:WikiProject+Countries/Quality+report&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["-1"], "pages": {"-1":
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report", "missing":
        "", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr"}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=edit&assert=user&assertuser=QualityBot&format=json&maxlag=5&starttimestamp=2027-01-04T16:34:11Z&title=Wikipedia:WikiProject+Countries/Quality+report&watchlist=nochange
  response:
    body:
      string: '{"edit": {"new": "", "result": "Success", "pageid": 32, "title": "Wikipedia:WikiProject
        Countries/Quality report", "contentmodel": "wikitext", "oldrevid": 0, "newrevid":
        101, "newtimestamp": "2027-01-04T16:34:12Z"}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&inprop=protection&maxlag=30&meta=userinfo&prop=info&titles=Wikipedia:WikiProject+Countries/Quality+report&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["32"], "pages": {"32":
        {"pageid": 32, "ns": 4, "title": "Wikipedia:WikiProject Countries/Quality
        report", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2027-01-04T16:34:12Z", "lastrevid":
        101, "length": 16204, "new": "", "protection": [], "restrictiontypes": ["edit",
        "move"]}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=bot&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|user|content&rvslots=main&titles=Wikipedia:WikiProject+Countries/Quality+report/Suggestions|User:QualityBot/Shutoff
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:12Z", "query":
        {"pages": [{"ns": 2, "title": "User:QualityBot/Shutoff", "missing": true},
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Suggestions",
        "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&maxlag=30&meta=userinfo&prop=info|revisions&rvdir=older&rvlimit=1&rvprop=comment|contentmodel|flags|ids|parsedcomment|sha1|size|tags|timestamp|user|userid|content|roles&rvslots=%2A&titles=Wikipedia:WikiProject+Countries/Quality+report/Suggestions&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["-1"], "pages": {"-1":
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Suggestions",
        "missing": "", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr"}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=edit&assert=user&assertuser=QualityBot&format=json&maxlag=5&starttimestamp=2027-01-04T16:34:12Z&title=Wikipedia:WikiProject+Countries/Quality+report/Suggestions&watchlist=nochange
  response:
    body:
      string: '{"edit": {"new": "", "result": "Success", "pageid": 33, "title": "Wikipedia:WikiProject
        Countries/Quality report/Suggestions", "contentmodel": "wikitext", "oldrevid":
        0, "newrevid": 102, "newtimestamp": "2027-01-04T16:34:12Z"}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&inprop=protection&maxlag=30&meta=userinfo&prop=info&titles=Wikipedia:WikiProject+Countries/Quality+report/Suggestions&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["33"], "pages": {"33":
        {"pageid": 33, "ns": 4, "title": "Wikipedia:WikiProject Countries/Quality
        report/Suggestions", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2027-01-04T16:34:12Z", "lastrevid":
        102, "length": 29816, "new": "", "protection": [], "restrictiontypes": ["edit",
        "move"]}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=bot&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|user|content&rvslots=main&titles=Wikipedia:WikiProject+Countries/Quality+report/Ranking|User:QualityBot/Shutoff
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:12Z", "query":
        {"pages": [{"ns": 2, "title": "User:QualityBot/Shutoff", "missing": true},
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Ranking",
        "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&maxlag=30&meta=userinfo&prop=info|revisions&rvdir=older&rvlimit=1&rvprop=comment|contentmodel|flags|ids|parsedcomment|sha1|size|tags|timestamp|user|userid|content|roles&rvslots=%2A&titles=Wikipedia:WikiProject+Countries/Quality+report/Ranking&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["-1"], "pages": {"-1":
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Ranking",
        "missing": "", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr"}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=edit&assert=user&assertuser=QualityBot&format=json&maxlag=5&starttimestamp=2027-01-04T16:34:12Z&title=Wikipedia:WikiProject+Countries/Quality+report/Ranking&watchlist=nochange
  response:
    body:
      string: '{"edit": {"new": "", "result": "Success", "pageid": 34, "title": "Wikipedia:WikiProject
        Countries/Quality report/Ranking", "contentmodel": "wikitext", "oldrevid":
        0, "newrevid": 103, "newtimestamp": "2027-01-04T16:34:12Z"}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&inprop=protection&maxlag=30&meta=userinfo&prop=info&titles=Wikipedia:WikiProject+Countries/Quality+report/Ranking&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["34"], "pages": {"34":
        {"pageid": 34, "ns": 4, "title": "Wikipedia:WikiProject Countries/Quality
        report/Ranking", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2027-01-04T16:34:12Z", "lastrevid":
        103, "length": 14260, "new": "", "protection": [], "restrictiontypes": ["edit",
        "move"]}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=bot&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|user|content&rvslots=main&titles=Wikipedia:WikiProject+Countries/Quality+report/Lowest|User:QualityBot/Shutoff
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:12Z", "query":
        {"pages": [{"ns": 2, "title": "User:QualityBot/Shutoff", "missing": true},
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Lowest",
        "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&maxlag=30&meta=userinfo&prop=info|revisions&rvdir=older&rvlimit=1&rvprop=comment|contentmodel|flags|ids|parsedcomment|sha1|size|tags|timestamp|user|userid|content|roles&rvslots=%2A&titles=Wikipedia:WikiProject+Countries/Quality+report/Lowest&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["-1"], "pages": {"-1":
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Lowest",
        "missing": "", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr"}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=edit&assert=user&assertuser=QualityBot&format=json&maxlag=5&starttimestamp=2027-01-04T16:34:12Z&title=Wikipedia:WikiProject+Countries/Quality+report/Lowest&watchlist=nochange
  response:
    body:
      string: '{"edit": {"new": "", "result": "Success", "pageid": 35, "title": "Wikipedia:WikiProject
        Countries/Quality report/Lowest", "contentmodel": "wikitext", "oldrevid":
        0, "newrevid": 104, "newtimestamp": "2027-01-04T16:34:12Z"}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&inprop=protection&maxlag=30&meta=userinfo&prop=info&titles=Wikipedia:WikiProject+Countries/Quality+report/Lowest&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["35"], "pages": {"35":
        {"pageid": 35, "ns": 4, "title": "Wikipedia:WikiProject Countries/Quality
        report/Lowest", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2027-01-04T16:34:12Z", "lastrevid":
        104, "length": 19028, "new": "", "protection": [], "restrictiontypes": ["edit",
        "move"]}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=bot&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|user|content&rvslots=main&titles=Wikipedia:WikiProject+Countries/Quality+report/Cleanup|User:QualityBot/Shutoff
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:12Z", "query":
        {"pages": [{"ns": 2, "title": "User:QualityBot/Shutoff", "missing": true},
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Cleanup",
        "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&maxlag=30&meta=userinfo&prop=info|revisions&rvdir=older&rvlimit=1&rvprop=comment|contentmodel|flags|ids|parsedcomment|sha1|size|tags|timestamp|user|userid|content|roles&rvslots=%2A&titles=Wikipedia:WikiProject+Countries/Quality+report/Cleanup&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["-1"], "pages": {"-1":
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Cleanup",
        "missing": "", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr"}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=edit&assert=user&assertuser=QualityBot&format=json&maxlag=5&starttimestamp=2027-01-04T16:34:12Z&title=Wikipedia:WikiProject+Countries/Quality+report/Cleanup&watchlist=nochange
  response:
    body:
      string: '{"edit": {"new": "", "result": "Success", "pageid": 36, "title": "Wikipedia:WikiProject
        Countries/Quality report/Cleanup", "contentmodel": "wikitext", "oldrevid":
        0, "newrevid": 105, "newtimestamp": "2027-01-04T16:34:12Z"}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&inprop=protection&maxlag=30&meta=userinfo&prop=info&titles=Wikipedia:WikiProject+Countries/Quality+report/Cleanup&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["36"], "pages": {"36":
        {"pageid": 36, "ns": 4, "title": "Wikipedia:WikiProject Countries/Quality
        report/Cleanup", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2027-01-04T16:34:12Z", "lastrevid":
        105, "length": 4092, "new": "", "protection": [], "restrictiontypes": ["edit",
        "move"]}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=bot&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|user|content&rvslots=main&titles=Wikipedia:WikiProject+Countries/Quality+report/Reassessment|User:QualityBot/Shutoff
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:12Z", "query":
        {"pages": [{"ns": 2, "title": "User:QualityBot/Shutoff", "missing": true},
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Reassessment",
        "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&maxlag=30&meta=userinfo&prop=info|revisions&rvdir=older&rvlimit=1&rvprop=comment|contentmodel|flags|ids|parsedcomment|sha1|size|tags|timestamp|user|userid|content|roles&rvslots=%2A&titles=Wikipedia:WikiProject+Countries/Quality+report/Reassessment&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["-1"], "pages": {"-1":
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Reassessment",
        "missing": "", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr"}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=edit&assert=user&assertuser=QualityBot&format=json&maxlag=5&starttimestamp=2027-01-04T16:34:12Z&title=Wikipedia:WikiProject+Countries/Quality+report/Reassessment&watchlist=nochange
  response:
    body:
      string: '{"edit": {"new": "", "result": "Success", "pageid": 37, "title": "Wikipedia:WikiProject
        Countries/Quality report/Reassessment", "contentmodel": "wikitext", "oldrevid":
        0, "newrevid": 106, "newtimestamp": "2027-01-04T16:34:12Z"}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&inprop=protection&maxlag=30&meta=userinfo&prop=info&titles=Wikipedia:WikiProject+Countries/Quality+report/Reassessment&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["37"], "pages": {"37":
        {"pageid": 37, "ns": 4, "title": "Wikipedia:WikiProject Countries/Quality
        report/Reassessment", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2027-01-04T16:34:12Z", "lastrevid":
        106, "length": 2764, "new": "", "protection": [], "restrictiontypes": ["edit",
        "move"]}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=bot&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|user|content&rvslots=main&titles=Wikipedia:WikiProject+Countries/Quality+report/Resolved|User:QualityBot/Shutoff
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:12Z", "query":
        {"pages": [{"ns": 2, "title": "User:QualityBot/Shutoff", "missing": true},
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Resolved",
        "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&maxlag=30&meta=userinfo&prop=info|revisions&rvdir=older&rvlimit=1&rvprop=comment|contentmodel|flags|ids|parsedcomment|sha1|size|tags|timestamp|user|userid|content|roles&rvslots=%2A&titles=Wikipedia:WikiProject+Countries/Quality+report/Resolved&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["-1"], "pages": {"-1":
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Resolved",
        "missing": "", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr"}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=edit&assert=user&assertuser=QualityBot&format=json&maxlag=5&starttimestamp=2027-01-04T16:34:12Z&title=Wikipedia:WikiProject+Countries/Quality+report/Resolved&watchlist=nochange
  response:
    body:
      string: '{"edit": {"new": "", "result": "Success", "pageid": 38, "title": "Wikipedia:WikiProject
        Countries/Quality report/Resolved", "contentmodel": "wikitext", "oldrevid":
        0, "newrevid": 107, "newtimestamp": "2027-01-04T16:34:13Z"}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&inprop=protection&maxlag=30&meta=userinfo&prop=info&titles=Wikipedia:WikiProject+Countries/Quality+report/Resolved&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["38"], "pages": {"38":
        {"pageid": 38, "ns": 4, "title": "Wikipedia:WikiProject Countries/Quality
        report/Resolved", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2027-01-04T16:34:13Z", "lastrevid":
        107, "length": 1001, "new": "", "protection": [], "restrictiontypes": ["edit",
        "move"]}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=bot&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|user|content&rvslots=main&titles=Wikipedia:WikiProject+Countries/Quality+report/Box|User:QualityBot/Shutoff
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:13Z", "query":
        {"pages": [{"ns": 2, "title": "User:QualityBot/Shutoff", "missing": true},
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Box", "missing":
        true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&maxlag=30&meta=userinfo&prop=info|revisions&rvdir=older&rvlimit=1&rvprop=comment|contentmodel|flags|ids|parsedcomment|sha1|size|tags|timestamp|user|userid|content|roles&rvslots=%2A&titles=Wikipedia:WikiProject+Countries/Quality+report/Box&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["-1"], "pages": {"-1":
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Box", "missing":
        "", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr"}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=edit&assert=user&assertuser=QualityBot&format=json&maxlag=5&starttimestamp=2027-01-04T16:34:13Z&title=Wikipedia:WikiProject+Countries/Quality+report/Box&watchlist=nochange
  response:
    body:
      string: '{"edit": {"new": "", "result": "Success", "pageid": 39, "title": "Wikipedia:WikiProject
        Countries/Quality report/Box", "contentmodel": "wikitext", "oldrevid": 0,
        "newrevid": 108, "newtimestamp": "2027-01-04T16:34:13Z"}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&inprop=protection&maxlag=30&meta=userinfo&prop=info&titles=Wikipedia:WikiProject+Countries/Quality+report/Box&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["39"], "pages": {"39":
        {"pageid": 39, "ns": 4, "title": "Wikipedia:WikiProject Countries/Quality
        report/Box", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2027-01-04T16:34:13Z", "lastrevid":
        108, "length": 1277, "new": "", "protection": [], "restrictiontypes": ["edit",
        "move"]}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=bot&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|user|content&rvslots=main&titles=Wikipedia:WikiProject+Countries/Quality+report/Worklist|User:QualityBot/Shutoff
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:13Z", "query":
        {"pages": [{"ns": 2, "title": "User:QualityBot/Shutoff", "missing": true},
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Worklist",
        "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&maxlag=30&meta=userinfo&prop=info|revisions&rvdir=older&rvlimit=1&rvprop=comment|contentmodel|flags|ids|parsedcomment|sha1|size|tags|timestamp|user|userid|content|roles&rvslots=%2A&titles=Wikipedia:WikiProject+Countries/Quality+report/Worklist&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["-1"], "pages": {"-1":
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Worklist",
        "missing": "", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr"}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=edit&assert=user&assertuser=QualityBot&format=json&maxlag=5&starttimestamp=2027-01-04T16:34:13Z&title=Wikipedia:WikiProject+Countries/Quality+report/Worklist&watchlist=nochange
  response:
    body:
      string: '{"edit": {"new": "", "result": "Success", "pageid": 40, "title": "Wikipedia:WikiProject
        Countries/Quality report/Worklist", "contentmodel": "wikitext", "oldrevid":
        0, "newrevid": 109, "newtimestamp": "2027-01-04T16:34:13Z"}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&inprop=protection&maxlag=30&meta=userinfo&prop=info&titles=Wikipedia:WikiProject+Countries/Quality+report/Worklist&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["40"], "pages": {"40":
        {"pageid": 40, "ns": 4, "title": "Wikipedia:WikiProject Countries/Quality
        report/Worklist", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2027-01-04T16:34:13Z", "lastrevid":
        109, "length": 2169, "new": "", "protection": [], "restrictiontypes": ["edit",
        "move"]}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=bot&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|user|content&rvslots=main&titles=Wikipedia:WikiProject+Countries/Quality+report/Worklist/1|User:QualityBot/Shutoff
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:13Z", "query":
        {"pages": [{"ns": 2, "title": "User:QualityBot/Shutoff", "missing": true},
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Worklist/1",
        "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&maxlag=30&meta=userinfo&prop=info|revisions&rvdir=older&rvlimit=1&rvprop=comment|contentmodel|flags|ids|parsedcomment|sha1|size|tags|timestamp|user|userid|content|roles&rvslots=%2A&titles=Wikipedia:WikiProject+Countries/Quality+report/Worklist/1&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["-1"], "pages": {"-1":
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Worklist/1",
        "missing": "", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr"}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=edit&assert=user&assertuser=QualityBot&format=json&maxlag=5&starttimestamp=2027-01-04T16:34:13Z&title=Wikipedia:WikiProject+Countries/Quality+report/Worklist/1&watchlist=nochange
  response:
    body:
      string: '{"edit": {"new": "", "result": "Success", "pageid": 41, "title": "Wikipedia:WikiProject
        Countries/Quality report/Worklist/1", "contentmodel": "wikitext", "oldrevid":
        0, "newrevid": 110, "newtimestamp": "2027-01-04T16:34:13Z"}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&inprop=protection&maxlag=30&meta=userinfo&prop=info&titles=Wikipedia:WikiProject+Countries/Quality+report/Worklist/1&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["41"], "pages": {"41":
        {"pageid": 41, "ns": 4, "title": "Wikipedia:WikiProject Countries/Quality
        report/Worklist/1", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2027-01-04T16:34:13Z", "lastrevid":
        110, "length": 27412, "new": "", "protection": [], "restrictiontypes": ["edit",
        "move"]}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=bot&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|user|content&rvslots=main&titles=Wikipedia:WikiProject+Countries/Quality+report/Ignore|User:QualityBot/Shutoff
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:13Z", "query":
        {"pages": [{"ns": 2, "title": "User:QualityBot/Shutoff", "missing": true},
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Ignore",
        "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&maxlag=30&meta=userinfo&prop=info|revisions&rvdir=older&rvlimit=1&rvprop=comment|contentmodel|flags|ids|parsedcomment|sha1|size|tags|timestamp|user|userid|content|roles&rvslots=%2A&titles=Wikipedia:WikiProject+Countries/Quality+report/Ignore&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["-1"], "pages": {"-1":
        {"ns": 4, "title": "Wikipedia:WikiProject Countries/Quality report/Ignore",
        "missing": "", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr"}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=edit&assert=user&assertuser=QualityBot&format=json&maxlag=5&starttimestamp=2027-01-04T16:34:13Z&title=Wikipedia:WikiProject+Countries/Quality+report/Ignore&watchlist=nochange
  response:
    body:
      string: '{"edit": {"new": "", "result": "Success", "pageid": 42, "title": "Wikipedia:WikiProject
        Countries/Quality report/Ignore", "contentmodel": "wikitext", "oldrevid":
        0, "newrevid": 111, "newtimestamp": "2027-01-04T16:34:13Z"}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&inprop=protection&maxlag=30&meta=userinfo&prop=info&titles=Wikipedia:WikiProject+Countries/Quality+report/Ignore&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["42"], "pages": {"42":
        {"pageid": 42, "ns": 4, "title": "Wikipedia:WikiProject Countries/Quality
        report/Ignore", "contentmodel": "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode":
        "en", "pagelanguagedir": "ltr", "touched": "2027-01-04T16:34:13Z", "lastrevid":
        111, "length": 681, "new": "", "protection": [], "restrictiontypes": ["edit",
        "move"]}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&rvprop=ids|user|content&rvslots=main&titles=User:QualityBot/Status
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:13Z", "query":
        {"pages": [{"ns": 2, "title": "User:QualityBot/Status", "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|user|content&rvslots=main&titles=User:QualityBot/Status
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:13Z", "query":
        {"pages": [{"ns": 2, "title": "User:QualityBot/Status", "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=bot&curtimestamp=1&format=json&formatversion=2&maxlag=30&prop=revisions&redirects=1&rvprop=ids|user|content&rvslots=main&titles=User:QualityBot/Status|User:QualityBot/Shutoff
  response:
    body:
      string: '{"batchcomplete": true, "curtimestamp": "2027-01-04T16:34:13Z", "query":
        {"pages": [{"ns": 2, "title": "User:QualityBot/Shutoff", "missing": true},
        {"ns": 2, "title": "User:QualityBot/Status", "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&maxlag=30&meta=userinfo&prop=info|revisions&rvdir=older&rvlimit=1&rvprop=comment|contentmodel|flags|ids|parsedcomment|sha1|size|tags|timestamp|user|userid|content|roles&rvslots=%2A&titles=User:QualityBot/Status&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["-1"], "pages": {"-1":
        {"ns": 2, "title": "User:QualityBot/Status", "missing": "", "contentmodel":
        "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode": "en", "pagelanguagedir":
        "ltr"}}, "userinfo": {"id": 4, "name": "QualityBot"}}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=edit&assert=user&assertuser=QualityBot&format=json&maxlag=5&starttimestamp=2027-01-04T16:34:13Z&title=User:QualityBot/Status&watchlist=nochange
  response:
    body:
      string: '{"edit": {"new": "", "result": "Success", "pageid": 43, "title": "User:QualityBot/Status",
        "contentmodel": "wikitext", "oldrevid": 0, "newrevid": 112, "newtimestamp":
        "2027-01-04T16:34:13Z"}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&inprop=protection&maxlag=30&meta=userinfo&prop=info&titles=User:QualityBot/Status&uiprop=blockinfo|hasmsg
  response:
    body:
      string: '{"batchcomplete": "", "query": {"pageids": ["43"], "pages": {"43":
        {"pageid": 43, "ns": 2, "title": "User:QualityBot/Status", "contentmodel":
        "wikitext", "pagelanguage": "en", "pagelanguagehtmlcode": "en", "pagelanguagedir":
        "ltr", "touched": "2027-01-04T16:34:13Z", "lastrevid": 112, "length": 695,
        "new": "", "protection": [], "restrictiontypes": ["edit", "move"]}}, "userinfo":
        {"id": 4, "name": "QualityBot"}}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
version: 1
