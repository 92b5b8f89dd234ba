// Stands in for a header of Borland's or Microsoft's. Their functions are in `prelude.h`.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define _tmain main
#ifndef _WIN32
#define _TCHAR char
#define TCHAR char
#endif
