-- Calendar arithmetic across a change of daylight saving time, and loose ISO text.
a = LIMIT (LOAD 'data/texts.tsv') 1;
b = FOREACH a GENERATE ToDate('2021-03-13 12:00', 'yyyy-MM-dd HH:mm', 'America/New_York') AS t, ToDate('2021-03-14 05:06:07.5') AS u;
c = FOREACH b GENERATE AddDuration(t, 'P1D'), AddDuration(t, 'PT24H'), ToString(t, 'ZZZ zzz kk'), DaysBetween(AddDuration(t, 'P1D'), t), u, ToDate('2021-W10-7'), ToDate('2021-073'),
    ToDate('14 march 21', 'dd MMMM yy'), GetWeek(u), MonthsBetween(u, t);
STORE c INTO 'out/rows';
