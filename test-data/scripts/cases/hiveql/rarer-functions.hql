-- XPath, sorting structs by a field, histograms, and commands that no shell reads.
SELECT xpath('<a><b>1</b><b>2</b></a>', 'a/b/text()'), xpath_string('<a><b>x</b></a>', 'a/b'), xpath_int('<a><b>1</b><b>2</b></a>', 'sum(a/b)'), xpath_boolean('<a/>', 'a/b'), xpath_double('<a>1.5</a>', 'a'), xpath_long('<a>x</a>', 'a');
SELECT sort_array_by(array(named_struct('a', 1, 'b', 'y'), named_struct('a', 2, 'b', 'x')), 'b'), sort_array_by(array(named_struct('a', 1), named_struct('a', 2)), 'a', 'DESC'), floor_month(timestamp '2024-03-05 10:11:12'), position('b', 'abc');
SELECT histogram_numeric(a, 2) FROM (SELECT explode(array(1, 2, 2, 4, 10, 11)) a) t;
SELECT TRANSFORM ('a b', 1) USING 'awk "{ print $2 }"' AS second FROM (SELECT 1) t;
