-- One round of PageRank: each page shares its rank among its links.
before = LOAD '$previous' AS (page:chararray, rank:double, targets:{(target:chararray)});
shares = FOREACH before GENERATE FLATTEN(targets) AS page, rank / COUNT(targets) AS share;
both = COGROUP before BY page INNER, shares BY page;
after = FOREACH both GENERATE group AS page,
    0.15 + 0.85 * (IsEmpty(shares) ? 0.0 : SUM(shares.share)) AS rank,
    FLATTEN(before.(targets, rank)) AS (targets, old_rank);
ranks = FOREACH after GENERATE page, rank, targets;
STORE ranks INTO '$next';

moves = FOREACH after GENERATE ABS(rank - old_rank) AS move;
largest_move = FOREACH (GROUP moves ALL) GENERATE MAX(moves.move);
