-- A parameter may be an alias, an operator or a whole statement, and a default may sit in a macro.
%declare STEP 'b = FILTER a BY n != 2;'
%declare HOW ORDER
%declare NAME sorted
DEFINE first(rel) RETURNS r {
  %default N 2
  $r = LIMIT $rel $N;
};
a = LOAD 'data/moods.tsv' AS (w, n:int);
$STEP
${NAME}_rows = $HOW b BY n;
c = first(sorted_rows);
DUMP c;
