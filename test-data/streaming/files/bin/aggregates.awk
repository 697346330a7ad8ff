BEGIN { FS = OFS = "\t" }
{
  print "LongValueSum:units of " $1, $4
  print "LongValueMax:most of " $1, $4
  print "longvaluemin:fewest:" $1, $4
  print "DoubleValueSum:cost of " $1, $3
  print "StringValueMax:last shop for " $2, $1
  print "StringValueMin:first shop for " $2, $1
  print "UniqValueCount:items of " $1, $2
  print "ValueHistogram:sales by shop", $1
  print "ValueHistogram:units by item", $2, $4
}
