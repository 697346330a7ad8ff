%declare day 03
%declare day_name wed
m = LIMIT (LOAD 'data/moods.tsv' AS (word:chararray, score:int)) 1;
r = FOREACH m GENERATE '$day_name', '${day}_name', '$day.txt', '$day$day';
DUMP r;
