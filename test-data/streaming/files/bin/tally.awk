BEGIN { FS = OFS = "\t" }
{ print "reporter:counter:Sales,rows of " $2 ",1" >"/dev/stderr" }
$3 < 0 { print "reporter:counter:Refunds,units," (-$4) >"/dev/stderr" }
{ print $1, $4 }
END {
  print "reporter:status:finished" >"/dev/stderr"
  print "reporter:counter:Sales,dropped,for its comma,1" >"/dev/stderr"
}
