%declare DIR data
%declare FILE $DIR/moods.tsv
%declare OUT out/run_$DIR-1.0
m = LOAD '$FILE';
STORE m INTO '$OUT';
