-- One round of PageRank, with an inline COGROUP and INNER.
-- check: approximate
%default d 0.85
edges = LOAD 'data/edges.txt' USING PigStorage(' ') AS (src:int, dst:int);
ranks = FOREACH (GROUP edges BY src) GENERATE group AS url, 1.0 AS pagerank, edges.dst AS links;
outbound =
    FOREACH ranks
    GENERATE
        pagerank / COUNT ( links ) AS pagerank,
        FLATTEN ( links ) AS to_url;
next =
    FOREACH ( COGROUP outbound BY to_url, ranks BY url INNER )
    GENERATE
        group AS url,
        ( 1 - $d ) + $d * SUM ( outbound.pagerank ) AS pagerank,
        FLATTEN ( ranks.links ) AS links;
STORE next INTO 'out/next' USING PigStorage('\t');
