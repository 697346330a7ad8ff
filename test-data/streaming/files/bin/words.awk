{ for (i = 1; i <= NF; i++) print tolower($i) "\t1" }
