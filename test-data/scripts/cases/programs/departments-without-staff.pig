-- An anti-join and a semi-join by COGROUP.
emp = LOAD 'data/emp.csv' USING PigStorage(',') AS (id:int, name:chararray, job:chararray, boss:int, hired:chararray, pay:int, bonus:int, dept:int);
dept = LOAD 'data/dept.csv' USING PigStorage(',') AS (dept:int, title:chararray, city:chararray);
c = COGROUP emp BY dept, dept BY dept;
idle = FILTER c BY IsEmpty(emp);
idle = FOREACH idle GENERATE FLATTEN(dept);
lost = FOREACH (FILTER c BY COUNT(dept) == 0) GENERATE FLATTEN(emp.(id, name));
sizes = FOREACH c GENERATE FLATTEN(dept.title), SIZE(emp);
DUMP idle; DUMP lost; DUMP sizes;
