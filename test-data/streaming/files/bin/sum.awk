# Sums the last field over each run of equal first fields.
BEGIN { FS = OFS = "\t" }
NR > 1 && $1 "" != key { print key, sum; sum = 0 }
{ key = $1 ""; sum += $NF }
END { if (NR) print key, sum }
