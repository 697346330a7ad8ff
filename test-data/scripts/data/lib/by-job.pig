%default JOB CLERK
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray);
chosen = FILTER emp BY job == '$JOB';
STORE chosen INTO '$OUT/$JOB';
