interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/wiki/api.php?action=query&format=json&formatversion=2&maxlag=30&meta=siteinfo
  response:
    body:
      string: '{"batchcomplete": true, "query": {"general": {"mainpage": "Main Page",
        "base": "http://127.0.0.1:46015/w5/index.php?title=Main_Page", "sitename":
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
        "/w5/index.php?title=$1", "scriptpath": "/w5", "script": "/w5/index.php",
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
      string: '{"login": {"result": "Failed", "reason": "Incorrect username or password
        entered. Please try again."}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
version: 1
