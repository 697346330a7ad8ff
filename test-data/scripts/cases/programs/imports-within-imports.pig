-- An imported file imports another, sets a default and defines a storage function.
IMPORT 'data/lib/loaders.pig';
IMPORT 'data/lib/stats.macro';
emp = load_emp();
rich = top_by(emp, pay);
all_staff = row_count(emp);
m = row_count(rich);
share = FOREACH m GENERATE (double)n / 11;
STORE rich INTO 'out/rich' USING Csv;
STORE all_staff INTO 'out/n' USING Csv();
DUMP share;
