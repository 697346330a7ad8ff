-- A left join on a skewed number.
trades = LOAD 'data/trades.tsv'
    AS (id:long, account:int, day:chararray, symbol:chararray, units:int, price:double);
accounts = LOAD 'data/accounts.tsv' AS (account:int, branch:chararray);
joined = JOIN trades BY account LEFT OUTER, accounts BY account;
result = FOREACH joined GENERATE id, branch;
STORE result INTO 'out/result';
