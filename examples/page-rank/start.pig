-- Gives each page the rank 1, beside the pages that it links to.
links = LOAD '$links' AS (page:chararray, target:chararray);
ranks = FOREACH (GROUP links BY page) GENERATE group AS page, 1.0 AS rank, links.target AS targets;
STORE ranks INTO '$next';
