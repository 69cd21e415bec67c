/* Lets libflipko.a replace the four functions of the Reversi exercise in a main.c that defines
 * them itself, without a change to the file. MIT OR Apache-2.0.
 *
 *   cc -include flipko_override.h -c main.c
 *   cc -Wl,-u,CreateBoard,-u,PlaceStone,-u,UpdateBoardInDir,-u,PrintBoard libflipko.a main.o
 *
 * The file's own definitions become weak, and -u pulls the library's in before them.
 */
#ifdef __cplusplus
/* A later definition with the same parameters takes C's linkage from these. */
extern "C" {
__attribute__((weak)) void CreateBoard(char[8][8]);
__attribute__((weak)) void PlaceStone(char[8][8]);
__attribute__((weak)) void UpdateBoardInDir(char, char, int, int, int, int, char[8][8]);
__attribute__((weak)) void PrintBoard(char[8][8]);
}
#else
#pragma weak CreateBoard
#pragma weak PlaceStone
#pragma weak UpdateBoardInDir
#pragma weak PrintBoard
#endif
