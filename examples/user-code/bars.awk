# Draws a bar for each 10,000 cents in the second field.
BEGIN { FS = OFS = "\t" }
{ bar = ""; for (i = 10000; i <= $2; i += 10000) bar = bar "#"; print $1, $2, bar }
