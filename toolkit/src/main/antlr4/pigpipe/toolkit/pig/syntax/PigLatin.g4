/*
 * One statement of Pig Latin. Parameters, macro definitions and Grunt's commands are dealt with
 * before it. The imported rules only mark where an expression or a schema ends: their text goes to
 * pigpipe.syntax.Resolver, which the operators' command lines use too.
 */
grammar PigLatin;

options {
  caseInsensitive = true;
}

import Expression;

wholeStatement : statement ';'? EOF ;

statement
  : (target = name '=' | '=>') relation                                    # assignRelation
  | (target = name '=' | '=>') operation parallel?                         # assignOperation
  | (target = name '=')? STORE relation INTO STRING using? parallel?       # store
  | SPLIT relation INTO splitBranch (',' splitBranch)* parallel?           # split
  | ASSERT relation BY expression (',' STRING)?                            # assertion
  | DEFINE name QUOTED_NAME commandClause*                                 # defineCommand
  | DEFINE name postfix                                                    # defineFunction
  | IMPORT STRING                                                          # importMacros
  | (targets += name (',' targets += name)* '=')? macro = name macroInputs # callMacro
  ;

relation : name | previous = '@' | '(' operation parallel? ')' ;

operation
  : LOAD STRING using? (AS field)?                               # load
  | FILTER relation BY expression                                # filter
  | FOREACH relation projection                                  # foreach
  | (GROUP | COGROUP) groupInput (',' groupInput)* strategy      # group
  | JOIN joinInput (',' joinInput)* strategy                     # join
  | CROSS relation (',' relation)+ partitioner?                  # cross
  | UNION ONSCHEMA? relation (',' relation)*                     # union
  | DISTINCT relation (BY arguments)? partitioner?               # distinct
  | ORDER relation BY sortKeys using?                            # order
  | LIMIT relation expression                                    # limit
  | SAMPLE relation expression                                   # sample
  | RANK relation (BY sortKeys DENSE?)?                          # rank
  | CUBE relation BY dimensions (',' dimensions)*                # cube
  | STREAM relation THROUGH name (AS field)?                     # stream
  | (MAPREDUCE | NATIVE) jar = STRING ('(' STRING (',' STRING)* ')')?
    STORE relation INTO input = STRING storer = using?
    LOAD output = STRING loader = using? (AS field)? QUOTED_NAME? # mapReduce
  ;

projection  : block | GENERATE items ;
groupInput  : relation (BY argument | ALL) (INNER | OUTER)? ;
joinInput   : relation BY argument (side = (LEFT | RIGHT | FULL) OUTER?)? ;
dimensions  : (CUBE | ROLLUP) '(' arguments ')' ;
splitBranch : name (IF expression | OTHERWISE ALL?) ;
strategy    : (USING STRING)? partitioner? ;
partitioner : PARTITION BY postfix ;
parallel    : PARALLEL NUMBER ;
using       : USING postfix ;
macroInputs : '(' (macroInput (',' macroInput)*)? ')' ;
macroInput  : name | POSITION | STRING | '-'? NUMBER ;

commandClause : name '(' (commandItem (',' commandItem)*)? ')' ;
commandItem   : (name | STRING) using? (LIMIT NUMBER)? ;

// Pig reserves most of its keywords. Here an alias or a column may have any of these names.
name : NAME | QUOTED_NAME | expressionKeyword | statementKeyword ;

statementKeyword
  : ALL | ASSERT | COGROUP | CUBE | DEFINE | DENSE | FULL | GROUP | IF | IMPORT | INNER | INTO
  | JOIN | LEFT | LOAD | MAPREDUCE | NATIVE | ONSCHEMA | OTHERWISE | OUTER | PARALLEL | PARTITION
  | RANK | RIGHT | ROLLUP | SAMPLE | SPLIT | STORE | STREAM | THROUGH | UNION | USING
  ;

ALL       : 'all' ;
ASSERT    : 'assert' ;
COGROUP   : 'cogroup' ;
CUBE      : 'cube' ;
DEFINE    : 'define' ;
DENSE     : 'dense' ;
FULL      : 'full' ;
GROUP     : 'group' ;
IF        : 'if' ;
IMPORT    : 'import' ;
INNER     : 'inner' ;
INTO      : 'into' ;
JOIN      : 'join' ;
LEFT      : 'left' ;
LOAD      : 'load' ;
MAPREDUCE : 'mapreduce' ;
NATIVE    : 'native' ;
ONSCHEMA  : 'onschema' ;
OTHERWISE : 'otherwise' ;
OUTER     : 'outer' ;
PARALLEL  : 'parallel' ;
PARTITION : 'partition' ;
RANK      : 'rank' ;
RIGHT     : 'right' ;
ROLLUP    : 'rollup' ;
SAMPLE    : 'sample' ;
SPLIT     : 'split' ;
STORE     : 'store' ;
STREAM    : 'stream' ;
THROUGH   : 'through' ;
UNION     : 'union' ;
USING     : 'using' ;
