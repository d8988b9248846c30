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
      string: '{"login": {"result": "Failed", "reason": "Incorrect username or password
        entered. Please try again."}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
version: 1
