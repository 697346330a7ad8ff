mkdir out/m
fs -cp data/matrix-*.csv out/m
rm out/m/matrix-a.csv
