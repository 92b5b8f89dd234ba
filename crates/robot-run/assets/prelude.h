// What other compilers give unasked. A part is included only if a build fails over one of its names.
//
// Each part's heading has its languages, what the warning calls it, and a pattern for those names.
// The warning quotes the last line of a part that is called `line`.

//: c c++ | line | s?printf|s?scanf|puts|getchar|putchar|f(re)?open|fgets|stdin|stdout|EOF|FILE
#include <stdio.h>

//: c c++ | line | mem(set|cpy|cmp|move)|str(len|n?cpy|n?cmp|cat|chr|str|tok)
#include <string.h>

//: c c++ | line | malloc|calloc|realloc|free|exit|abs|atoi|qsort|system|NULL|size_t
#include <stdlib.h>

//: c c++ | line | is(alpha|digit|space|upper|lower)|to(upper|lower)
#include <ctype.h>

//: c c++ | line | U?(INT|LONG|LLONG)_(MIN|MAX)
#include <limits.h>

//: c c++ | line | u?int(8|16|32|64)_t
#include <stdint.h>

//: c c++ | line | sqrt|pow|fabs|floor|ceil
#include <math.h>

//: c c++ | line | assert|static_assert
#include <assert.h>

//: c | line | bool|true|false
#include <stdbool.h>

//: c | nullptr | nullptr
#define nullptr ((void *)0)

//: c | constexpr | constexpr
#define constexpr const

//: c++ | line | cin|cout|cerr|endl|ios|ios_base
#include <iostream>

//: c++ | line | string|getline|std::(basic_)?string(<.*| \w+)?
#include <string>

//: c++ | line | .*stringstream.*
#include <sstream>

//: c++ | line | .*fstream.*
#include <fstream>

//: c++ | line | sort|min|max|swap|fill|find|reverse
#include <algorithm>

//: c++ | line | pair|make_pair
#include <utility>

//: c++ | line | vector
#include <vector>

//: c++ | line | map
#include <map>

//: c++ | line | set
#include <set>

//: c++ | line | queue|deque
#include <queue>

//: c++ | line | stack
#include <stack>

//: c++ | line | cin|cout|cerr|endl|ios|string|getline|sort|min|max|swap|pair|vector|map|set|queue|stack
namespace std {}
using namespace std;

//: c c++ | rename | ([\w:]+ )*([jy][01]|index)( \[.*)?|getline
// Unix's headers take these names, and Windows' do not.
#include <math.h>
#include <stdio.h>
#include <string.h>
#define index robot_index
#define j0 robot_j0
#define j1 robot_j1
#define y0 robot_y0
#define y1 robot_y1
#ifndef __cplusplus
#define getline robot_getline
#endif

//: c c++ | gets | gets
#ifdef __cplusplus
extern "C"
#endif
char *gets(char *);

//: c c++ | __int64 | __?int64
#define __int64 long long
#define _int64 long long

//: c c++ | __cdecl | __cdecl|__fastcall|__stdcall
#define __cdecl
#define __fastcall
#define __stdcall

//: c c++ | getch | _?getche?
#include <stdio.h>
#define getch() getchar()
#define _getch() getchar()
#define getche() getchar()

//: c c++ | clrscr | clrscr
#define clrscr() ((void)0)

//: c c++ | Sleep | Sleep
#define Sleep(milliseconds) ((void)0)

//: c c++ | ZeroMemory | ZeroMemory
#define ZeroMemory(start, size) __builtin_memset(start, 0, size)

//: c c++ | stricmp | _?stricmp|strcmpi
#define stricmp __builtin_strcasecmp
#define _stricmp __builtin_strcasecmp
#define strcmpi __builtin_strcasecmp

//: c c++ | itoa | _?itoa
// An answer is in base 10.
#include <stdlib.h>
#define itoa(number, text, base) (__builtin_sprintf(text, "%d", (int)(number)), text)
#define _itoa itoa

//: c c++ | printf_s | printf_s
#include <stdio.h>
#define printf_s printf

//: c c++ | sprintf_s | sprintf_s
#include <stdio.h>
#define sprintf_s snprintf

//: c c++ | strcpy_s | strcpy_s
#include <string.h>
#define ROBOT_THIRD(first, second, third, ...) third
#define strcpy_s(to, ...) strcpy(to, ROBOT_THIRD(, __VA_ARGS__, __VA_ARGS__))

//: c c++ | fopen_s | f(re)?open_s
#include <stdio.h>
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))

//: c c++ | gets_s | gets_s
#include <stdio.h>
#include <string.h>
static char *robot_gets(char *line) {
    int first = getchar();
    if (first == EOF) return 0;
    line[0] = 0;
    if (first != '\n' && ungetc(first, stdin) != EOF && scanf("%[^\n]", line) == 1) getchar();
    return line;
}
#define gets_s(line, ...) robot_gets(line)

//: c c++ | scanf_s | s?scanf_s
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
/* A size follows each buffer. This leaves the sizes out, and reads `text` or else the input. */
static int robot_scanf(const char *text, const char *format, ...) {
    void *to[8] = {0};
    int count = 0;
    const char *at = format;
    va_list rest;
    va_start(rest, format);
    while (count < 8 && (at = strchr(at, '%'))) {
        int stores = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlLjzt");
        if (stores) to[count++] = va_arg(rest, void *);
        if (stores && strchr("cs[", *at)) (void)va_arg(rest, unsigned);
        if (*at) at++;
    }
    va_end(rest);
#define ROBOT_TO to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]
    return text ? sscanf(text, format, ROBOT_TO) : scanf(format, ROBOT_TO);
}
#define scanf_s(...) robot_scanf(0, __VA_ARGS__)
#define sscanf_s robot_scanf
