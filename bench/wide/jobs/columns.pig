-- Filter and pick among 50 columns, without a schema.
survey = LOAD 'data/survey.tsv';
late = FILTER survey BY (int) $47 > 800 AND $20 != 'the';
result = FOREACH late GENERATE $0, $2, $33, $48;
STORE result INTO 'out/result';
