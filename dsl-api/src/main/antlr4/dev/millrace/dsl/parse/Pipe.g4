// The syntax of .pipe files. A file is first cut at the starts of statements and at each outermost
// "|" (see Pieces), and every piece is parsed alone, so that one mistake does not hide the others.
grammar Pipe;

options { caseInsensitive = true; }

firstPiece : (paramStatement | tableStatement | functionStatement | (LET name '=')? start) EOF ;
laterPiece : '|' (stage | write) EOF ;

paramStatement    : PARAM word ':' type ('=' constant)? ;
tableStatement    : TABLE name ('(' columnDef (',' columnDef)* ','? ')')? storage ;
functionStatement : FUNCTION name '(' (inputs+=type (',' inputs+=type)* ','?)? ')' ':' result=type '=' javaName ;
write             : WRITE name storage ;

columnDef : name ':' type ;
type      : name ('(' INTEGER (',' INTEGER)? ')')? ;
javaName  : word ('.' word)+ ;

storage : (AT string)? format? (PARTITIONED BY name (',' name)* ','?)? ;
format  : IDENTIFIER ('(' (option (',' option)* ','?)? ')')? ;
option  : word ':' constant ;

// A join's kind is told from a table of the same name by counting the sources.
start
    : FROM source                                                              # fromStart
    | JOIN joinKind? source source ON joinKeys strategy?                       # joinStart
    | JOIN CROSS source source                                                 # crossStart
    ;

source : (table=name | '(' start ('|' stage)* ')') (AS alias=name)? ;

stage
    : FILTER expr                                                              # filterStage
    | SELECT selection (',' selection)* ','?                                   # selectStage
    | DERIVE assignments                                                       # deriveStage
    | DROP column (',' column)* ','?                                           # dropStage
    | RENAME renaming (',' renaming)* ','?                                     # renameStage
    | JOIN joinKind? source ON joinKeys strategy?                              # joinStage
    | JOIN CROSS source                                                        # crossStage
    | AGGREGATE assignments (PER ROLLUP? item (',' item)* ','?)?               # aggregateStage
    | WINDOW assignments partition? ordering? frame?                           # windowStage
    | TOPN count partition? ordering (WITH TIES)?                              # topNStage
    | SORT ordering                                                            # sortStage
    | LIMIT count                                                              # limitStage
    | DISTINCT                                                                 # distinctStage
    | UNION source                                                             # unionStage
    | EXPLODE assignment                                                       # explodeStage
    ;

joinKind : LEFT | RIGHT | FULL | SEMI | ANTI ;
joinKeys : expr (',' expr)* ','? ;
strategy : USING name ;

selection   : name '.' '*' | item ;
item        : assignment | column ;
assignments : assignment (',' assignment)* ','? ;
assignment  : name '=' expr ;
renaming    : name '=' column ;
count       : INTEGER | parameter ;
partition   : PER expr (',' expr)* ','? ;
ordering    : BY order (',' order)* ','? ;
order       : expr (ASC | DESC)? (NULLS (FIRST | LAST))? ;
frame       : (ROWS | RANGE) low=offset? '..' high=offset? ;
offset      : '-'? (INTEGER | DECIMAL) ;

// One rule for each level, so that the "and" of "between" has one reading. Comparisons do not chain.
// Only brackets and "case" recurse, which keeps the parser's depth within Limits.NESTING.
expr        : conjunction (OR conjunction)* ;
conjunction : negation (AND negation)* ;
negation    : nots+=NOT* sum test? ;
test
    : op=('==' | '!=' | '<' | '<=' | '>' | '>=') sum                           # compareTest
    | IS NOT? NULL                                                             # nullTest
    | NOT? IN '(' expr (',' expr)* ','? ')'                                    # inTest
    | NOT? BETWEEN sum AND sum                                                 # betweenTest
    | NOT? LIKE sum                                                            # likeTest
    ;
sum     : product (ops+=('+' | '-') product)* ;
product : unary (ops+=('*' | '/' | '%') unary)* ;
unary   : signs+='-'* primary ;
primary
    : literal                                                                  # literalExpr
    | parameter                                                                # parameterExpr
    | (CAST | TRY_CAST) '(' expr AS type ')'                                   # castExpr
    | callee '(' (DISTINCT? args+=expr (',' args+=expr)* ','?)? (WHERE condition=expr)? ')' # callExpr
    | column                                                                   # columnExpr
    | CASE (WHEN tests+=expr THEN values+=expr)+ (ELSE otherwise=expr)? END    # caseExpr
    | '(' expr ')'                                                             # parenExpr
    ;

column    : name ('.' word)? ;
parameter : '$' word ;
constant  : literal | '-' number ;
literal   : number | string | TRUE | FALSE | NULL | (DATE | TIMESTAMP) string ;
number    : INTEGER | DECIMAL | DOUBLE ;
string    : STRING | RAW_STRING ;

callee
    : IDENTIFIER | QUOTED_NAME
    | AGGREGATE | ANTI | ASC | AT | CROSS | DATE | DERIVE | DESC | DROP | EXPLODE | FILTER | FIRST
    | FULL | LAST | LEFT | LIMIT | NULLS | PARTITIONED | RANGE | RENAME | RIGHT | ROLLUP | ROWS
    | SELECT | SEMI | SORT | TIES | TIMESTAMP | TOPN | UNION | WINDOW | WITH | WRITE
    ;

name : callee | CAST | TRY_CAST ;

word
    : name
    | AND | AS | BETWEEN | BY | CASE | DISTINCT | ELSE | END | FALSE | FROM | FUNCTION | IN | IS | JOIN
    | LET | LIKE | NOT | NULL | ON | OR | PARAM | PER | TABLE | THEN | TRUE | USING | WHEN | WHERE
    ;

PIPE      : '|' ;
OPEN      : '(' ;
CLOSE     : ')' ;
ASSIGN    : '=' ;
DOT       : '.' ;
DOLLAR    : '$' ;
SEMICOLON : ';' ;

// Reserved.
AND         : 'and' ;
AS          : 'as' ;
BETWEEN     : 'between' ;
BY          : 'by' ;
CASE        : 'case' ;
DISTINCT    : 'distinct' ;
ELSE        : 'else' ;
END         : 'end' ;
FALSE       : 'false' ;
FROM        : 'from' ;
FUNCTION    : 'function' ;
IN          : 'in' ;
IS          : 'is' ;
JOIN        : 'join' ;
LET         : 'let' ;
LIKE        : 'like' ;
NOT         : 'not' ;
NULL        : 'null' ;
ON          : 'on' ;
OR          : 'or' ;
PARAM       : 'param' ;
PER         : 'per' ;
TABLE       : 'table' ;
THEN        : 'then' ;
TRUE        : 'true' ;
USING       : 'using' ;
WHEN        : 'when' ;
WHERE       : 'where' ;

// Keywords only where the grammar expects them.
AGGREGATE   : 'aggregate' ;
ANTI        : 'anti' ;
ASC         : 'asc' ;
AT          : 'at' ;
CAST        : 'cast' ;
CROSS       : 'cross' ;
DATE        : 'date' ;
DERIVE      : 'derive' ;
DESC        : 'desc' ;
DROP        : 'drop' ;
EXPLODE     : 'explode' ;
FILTER      : 'filter' ;
FIRST       : 'first' ;
FULL        : 'full' ;
LAST        : 'last' ;
LEFT        : 'left' ;
LIMIT       : 'limit' ;
NULLS       : 'nulls' ;
PARTITIONED : 'partitioned' ;
RANGE       : 'range' ;
RENAME      : 'rename' ;
RIGHT       : 'right' ;
ROLLUP      : 'rollup' ;
ROWS        : 'rows' ;
SELECT      : 'select' ;
SEMI        : 'semi' ;
SORT        : 'sort' ;
TIES        : 'ties' ;
TIMESTAMP   : 'timestamp' ;
TOPN        : 'topn' ;
TRY_CAST    : 'try_cast' ;
UNION       : 'union' ;
WINDOW      : 'window' ;
WITH        : 'with' ;
WRITE       : 'write' ;

// A point needs a digit on both sides, or "-2..0" would be read as "-2." and ".0".
INTEGER : DIGITS ;
DECIMAL : DIGITS '.' DIGITS ;
DOUBLE  : DIGITS ('.' DIGITS)? 'e' [+-]? DIGITS ;

// Escapes are checked when the string is decoded, which gives a better message.
STRING     : '"' (ESCAPE | ~["\\\r\n])* '"' | '\'' (ESCAPE | ~['\\\r\n])* '\'' ;
RAW_STRING : 'r' ('"' ~["\r\n]* '"' | '\'' ~['\r\n]* '\'') ;

IDENTIFIER  options { caseInsensitive = false; } : [\p{L}_] [\p{L}\p{M}\p{Nd}_]* ;
QUOTED_NAME : '`' (~[`\r\n] | '``')+ '`' ;

COMMENT : '#' ~[\r\n]* -> skip ;
SPACE   : [\p{White_Space}\uFEFF]+ -> skip ;

// No rule accepts these. They are tokens so that each mistake gets one message.
FOREIGN_COMMENT  : ('--' | '//' | '/*') ~[\r\n]* ;
FOREIGN_OPERATOR : '<>' | '||' | '&&' | '::' | '===' ;
OPEN_STRING      : '"' (ESCAPE | ~["\\\r\n])* | '\'' (ESCAPE | ~['\\\r\n])* ;
CURLY_STRING     : [\u2018\u201C\u201E] ~[\u2019\u201C\u201D\r\n]* [\u2019\u201C\u201D] ;
UNEXPECTED       : . ;

fragment DIGITS : [0-9]+ ;
fragment ESCAPE : '\\' ~[\r\n] ;
