/* Checks that end the program with their place when they fail. */
#include <flipko.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition)                                                            \
    do {                                                                             \
        if (!(condition)) {                                                          \
            const char *error = flipko_last_error();                                 \
            printf("%s:%d: %s (%s)\n", __FILE__, __LINE__, #condition, error ? error : ""); \
            exit(1);                                                                 \
        }                                                                            \
    } while (0)

#define OK(call) EXPECT((call) == FLIPKO_OK && !flipko_last_error())
#define FAILS(status, call) EXPECT((call) == (status) && flipko_last_error())
#define SIZED(type, name) type name = {.struct_size = sizeof(type)}
