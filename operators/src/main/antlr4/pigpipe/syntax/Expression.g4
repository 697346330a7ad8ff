/*
 * Pig's expressions, GENERATE lists and schemas. The script grammar imports these rules.
 *
 * Parsing is part of every command's start-up, so precedence is spelt out in layers and calls are
 * suffixes: ANTLR then compiles nearly every decision to a switch on one token. The grammar accepts
 * a little more than the language; TermReader refuses the rest, in better words than a parser has.
 */
grammar Expression;

options {
  caseInsensitive = true;
}

// Whole texts

wholeArguments  : arguments EOF ;
wholeSortKeys   : sortKeys EOF ;
wholeProjection : (block | GENERATE? items) EOF ;
wholeFields     : fields? EOF ;
wholeType       : type EOF ;

// FOREACH

block      : '{' (assignment ';'+)* GENERATE items ';'* '}' ;
assignment : name (':' type)? '=' (bagOperator | expression) ;
items      : item (',' item)* ;
item       : argument (AS field)? ;

bagOperator
  : FILTER postfix BY expression                      # filterBag
  | ORDER postfix BY sortKeys                         # orderBag
  | DISTINCT postfix                                  # distinctBag
  | LIMIT (column | parenthesized) member* expression # limitBag // b (n) is no call here
  | CROSS postfix (',' postfix)+                      # crossBags
  | FOREACH postfix GENERATE items                    # foreachBag
  ;

sortKeys : sortKey (',' sortKey)* ;

sortKey
  : '(' argument direction = (ASC | DESC) ')'
  | argument direction = (ASC | DESC)? (NULLS_FIRST | NULLS_LAST)?
  ;

// Expressions, from the loosest operator to the tightest

arguments : argument (',' argument)* ;

argument
  : star = '*'
  | dots = '..' column
  | expression (dots = '..' column??)? // In "a.. DESC", DESC is no column.
  ;

expression  : disjunction ('?' expression ':' expression)? ;
disjunction : conjunction (OR conjunction)* ;
conjunction : negation (AND negation)* ;
negation    : NOT negation | comparison ;

comparison
  : sum
    ( operator = (COMPARATOR | WORD_COMPARATOR | MATCHES) sum
    | operator = IS NOT? NULL
    | NOT? operator = IN '(' expression (',' expression)* ')'
    )?
  ;

sum     : product (operators += ('+' | '-') product)* ;
product : unary (operators += ('*' | '/' | '%') unary)* ;

unary
  : '-' unary
  | '(' namedType ')' unary
  | postfix
  ;

postfix : primary suffix* ;
suffix  : member | '#' primary | call ;
member  : '.' (column | '(' column (',' column)* ')') ;
call    : '(' (DISTINCT postfix | arguments)? ')' ;

primary
  : constant = (NUMBER | STRING | TRUE | FALSE | NULL)
  | column
  | parenthesized
  | bag
  | map
  | choice
  ;

parenthesized : '(' (bagOperator | arguments)? ')' ;
bag           : '{' arguments? '}' ;
map           : '[' (entry (',' entry)* | arguments)? ']' ;
entry         : STRING '#' unary ;
choice        : CASE subject = expression?? branch+ (ELSE otherwise = expression)? END ;
branch        : WHEN expression THEN expression ;

// Schemas

fields : field (',' field)* ;
field  : type | (name | NULL) (':' type)? ;
type   : namedType | tupleType | bagType | mapType ;

namedType : SCALAR_TYPE | TUPLE tupleType | BAG bagType | MAP mapType ;
tupleType : '(' fields? ')' ;
bagType   : '{' field? '}' ;
mapType   : '[' field? ']' ;

// Names

column : POSITION | name ;

// A grammar that adds keywords overrides this rule, to let them be names too.
name : NAME | QUOTED_NAME | expressionKeyword ;

expressionKeyword
  : ASC | BAG | CROSS | DESC | DISTINCT | ELSE | END | FILTER | FOREACH | IN | IS | LIMIT | MAP
  | MATCHES | ORDER | SCALAR_TYPE | THEN | TUPLE | WHEN | WORD_COMPARATOR
  ;

// Tokens

AND      : 'and' ;
AS       : 'as' ;
ASC      : 'asc' ;
BAG      : 'bag' ;
BY       : 'by' ;
CASE     : 'case' ;
CROSS    : 'cross' ;
DESC     : 'desc' ;
DISTINCT : 'distinct' ;
ELSE     : 'else' ;
END      : 'end' ;
FALSE    : 'false' ;
FILTER   : 'filter' ;
FOREACH  : 'foreach' ;
GENERATE : 'generate' ;
IN       : 'in' ;
IS       : 'is' ;
LIMIT    : 'limit' ;
MAP      : 'map' ;
MATCHES  : 'matches' ;
NOT      : 'not' ;
NULL     : 'null' ;
OR       : 'or' ;
ORDER    : 'order' ;
THEN     : 'then' ;
TRUE     : 'true' ;
TUPLE    : 'tuple' ;
WHEN     : 'when' ;

// One token each, so that their words stay free as names.
NULLS_FIRST : 'nulls' [ \t\r\n]+ 'first' ;
NULLS_LAST  : 'nulls' [ \t\r\n]+ 'last' ;

SCALAR_TYPE
  : 'boolean' | 'int' | 'long' | 'float' | 'double' | 'biginteger' | 'bigdecimal' | 'datetime'
  | 'chararray' | 'bytearray'
  ;

COMPARATOR      : [=!] '=' | [<>] '='? ;
WORD_COMPARATOR : 'n'? 'eq' | [lg] 't' 'e'? ;

NUMBER      : (DIGITS ('.' DIGITS)? | '.' DIGITS) ('e' [+-]? DIGITS)? ([lf] | 'b' [id])? ;
POSITION    : '$' DIGITS ;
NAME        : WORD (('::' | '$') WORD)* ;
QUOTED_NAME : '`' (~'`' | '``')* '`' ;

// Text pasted from a web page has curly quotes.
STRING
  : '\'' (~['\\] | '\\' .)* '\''
  | [\u2018\u2019] (~['\u2018\u2019\\\r\n] | '\\' .)* ['\u2018\u2019]
  ;

SPACE         : [ \t\r\n\f\u00A0\uFEFF]+ -> skip ;
LINE_COMMENT  : '--' ~[\r\n]* -> skip ;
BLOCK_COMMENT : '/*' .*? '*/' -> skip ;

// No rule takes this token, so a stray character is reported like any other syntax error.
STRAY : . ;

fragment DIGITS : [0-9]+ ;
fragment WORD   : LETTER (LETTER | [0-9])* ;

fragment LETTER options { caseInsensitive = false; } : [A-Za-z_\u00C0-\u1FFF\u3040-\uD7FF] ;
