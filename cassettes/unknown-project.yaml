interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&formatversion=2&maxlag=30&meta=siteinfo
  response:
    body:
      string: '{"batchcomplete": true, "query": {"general": {"mainpage": "Main Page",
        "base": "http://127.0.0.1:46015/w4/index.php?title=Main_Page", "sitename":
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
        "/w4/index.php?title=$1", "scriptpath": "/w4", "script": "/w4/index.php",
        "variantarticlepath": false, "server": "http://127.0.0.1:46015", "servername":
        "127.0.0.1", "wikiid": "localwiki", "time": "2027-01-04T16:34:17Z", "misermode":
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
        Page\", \"base\": \"http://127.0.0.1:46015/w4/index.php?title=Main_Page\",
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
        \"UTC\", \"timeoffset\": 0, \"articlepath\": \"/w4/index.php?title=$1\", \"scriptpath\":
        \"/w4\", \"script\": \"/w4/index.php\", \"variantarticlepath\": false, \"server\":
        \"http://127.0.0.1:46015\", \"servername\": \"127.0.0.1\", \"wikiid\": \"localwiki\",
        \"time\": \"2027-01-04T16:34:17Z\", \"misermode\": false, \"uploadsenabled\":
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
        \"1.0.0\", \"license-name\": \"GPL-2.0-or-later\", \"license\": \"/w4/index.php?title=Special:Version/License/Vector\"},
        {\"type\": \"parserhook\", \"name\": \"Cite\", \"descriptionmsg\": \"cite-desc\",
        \"author\": \"\xC6var Arnfj\xF6r\xF0 Bjarmason, Andrew Garrett, Brion Vibber,
        Ed Sanders, Marius Hoch, Steve Sanbeg, Trevor Parscal, ...\", \"url\": \"https://www.mediawiki.org/wiki/Extension:Cite\",
        \"license-name\": \"GPL-2.0-or-later\", \"license\": \"/w4/index.php?title=Special:Version/License/Cite\",
        \"credits\": \"/w4/index.php?title=Special:Version/Credits/Cite\"}, {\"type\":
        \"parserhook\", \"name\": \"ParserFunctions\", \"descriptionmsg\": \"pfunc_desc\",
        \"author\": \"Tim Starling, Robert Rohde, Ross McClure, Juraj Simlovic\",
        \"url\": \"https://www.mediawiki.org/wiki/Extension:ParserFunctions\", \"version\":
        \"1.6.1\", \"license-name\": \"GPL-2.0-or-later\", \"license\": \"/w4/index.php?title=Special:Version/License/ParserFunctions\"},
        {\"type\": \"antispam\", \"name\": \"SpamBlacklist\", \"descriptionmsg\":
        \"spam-blacklist-desc\", \"author\": \"Tim Starling, John Du Hart, Daniel
        Kinzler\", \"url\": \"https://www.mediawiki.org/wiki/Extension:SpamBlacklist\",
        \"license-name\": \"GPL-2.0-or-later\", \"license\": \"/w4/index.php?title=Special:Version/License/SpamBlacklist\"},
        {\"type\": \"antispam\", \"name\": \"Abuse Filter\", \"descriptionmsg\": \"abusefilter-desc\",
        \"author\": \"Andrew Garrett, [https://www.mediawiki.org/wiki/User:Daimona_Eaytoy
        Daimona Eaytoy], Marius Hoch, River Tarnell, Victor Vasiliev\", \"url\": \"https://www.mediawiki.org/wiki/Extension:AbuseFilter\",
        \"license-name\": \"GPL-2.0-or-later\", \"license\": \"/w4/index.php?title=Special:Version/License/Abuse_Filter\"}],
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
        Countrys", "missing": true}]}, "limits": {"redirects": 5000}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&aplimit=max&apnamespace=10&apprefix=WikiProject+&assert=user&format=json&formatversion=2&list=allpages&maxlag=30
  response:
    body:
      string: '{"batchcomplete": true, "limits": {"allpages": 5000}, "query": {"allpages":
        [{"pageid": 17, "ns": 10, "title": "Template:WikiProject Countries"}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=categoryinfo&titles=Category:Stub-Class+Countrys+articles|Category:Start-Class+Countrys+articles|Category:C-Class+Countrys+articles|Category:B-Class+Countrys+articles|Category:GA-Class+Countrys+articles|Category:A-Class+Countrys+articles|Category:FA-Class+Countrys+articles|Category:List-Class+Countrys+articles|Category:CL-Class+Countrys+articles|Category:BL-Class+Countrys+articles|Category:AL-Class+Countrys+articles|Category:FL-Class+Countrys+articles|Category:Unassessed+Countrys+articles
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"ns": 14, "title": "Category:Unassessed
        Countrys articles", "missing": true}, {"ns": 14, "title": "Category:FL-Class
        Countrys articles", "missing": true}, {"ns": 14, "title": "Category:AL-Class
        Countrys articles", "missing": true}, {"ns": 14, "title": "Category:BL-Class
        Countrys articles", "missing": true}, {"ns": 14, "title": "Category:CL-Class
        Countrys articles", "missing": true}, {"ns": 14, "title": "Category:List-Class
        Countrys articles", "missing": true}, {"ns": 14, "title": "Category:FA-Class
        Countrys articles", "missing": true}, {"ns": 14, "title": "Category:A-Class
        Countrys articles", "missing": true}, {"ns": 14, "title": "Category:GA-Class
        Countrys articles", "missing": true}, {"ns": 14, "title": "Category:B-Class
        Countrys articles", "missing": true}, {"ns": 14, "title": "Category:C-Class
        Countrys articles", "missing": true}, {"ns": 14, "title": "Category:Start-Class
        Countrys articles", "missing": true}, {"ns": 14, "title": "Category:Stub-Class
        Countrys articles", "missing": true}]}}'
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
    uri: http://127.0.0.1/wiki/api.php?action=query&assert=user&format=json&formatversion=2&maxlag=30&prop=categoryinfo&titles=Category:Stub-Class+countrys+articles|Category:Start-Class+countrys+articles|Category:C-Class+countrys+articles|Category:B-Class+countrys+articles|Category:GA-Class+countrys+articles|Category:A-Class+countrys+articles|Category:FA-Class+countrys+articles|Category:List-Class+countrys+articles|Category:CL-Class+countrys+articles|Category:BL-Class+countrys+articles|Category:AL-Class+countrys+articles|Category:FL-Class+countrys+articles|Category:Unassessed+countrys+articles
  response:
    body:
      string: '{"batchcomplete": true, "query": {"pages": [{"ns": 14, "title": "Category:Unassessed
        countrys articles", "missing": true}, {"ns": 14, "title": "Category:FL-Class
        countrys articles", "missing": true}, {"ns": 14, "title": "Category:AL-Class
        countrys articles", "missing": true}, {"ns": 14, "title": "Category:BL-Class
        countrys articles", "missing": true}, {"ns": 14, "title": "Category:CL-Class
        countrys articles", "missing": true}, {"ns": 14, "title": "Category:List-Class
        countrys articles", "missing": true}, {"ns": 14, "title": "Category:FA-Class
        countrys articles", "missing": true}, {"ns": 14, "title": "Category:A-Class
        countrys articles", "missing": true}, {"ns": 14, "title": "Category:GA-Class
        countrys articles", "missing": true}, {"ns": 14, "title": "Category:B-Class
        countrys articles", "missing": true}, {"ns": 14, "title": "Category:C-Class
        countrys articles", "missing": true}, {"ns": 14, "title": "Category:Start-Class
        countrys articles", "missing": true}, {"ns": 14, "title": "Category:Stub-Class
        countrys articles", "missing": true}]}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
version: 1
