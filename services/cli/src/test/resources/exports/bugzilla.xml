<?xml version="1.0" encoding="UTF-8"?>
<bugzilla urlbase="https://bugs.test/"><bug><bug_id>1</bug_id><short_desc>Hang</short_desc><product>Mesh</product><version>2.1</version>
<creation_ts>2024-03-07 10:00:00 +0100</creation_ts><bug_status>RESOLVED</bug_status><resolution>DUPLICATE</resolution><dup_id>3</dup_id>
<long_desc><commentid>8</commentid><who>user1@example.org</who><thetext>TEXT</thetext></long_desc></bug></bugzilla>
