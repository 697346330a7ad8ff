BEGIN {
  FS = OFS = "\t"
  while ((getline <table) > 0) region[$1] = $2
}
$1 in region { print region[$1], $4 }
