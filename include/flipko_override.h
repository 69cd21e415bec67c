/* Lets libflipko.a replace the four functions of the Reversi exercise in a main.c that defines
 * them itself, without a change to the file. MIT OR Apache-2.0.
 *
 *   cc -include flipko_override.h -c main.c
 *   cc -Wl,-u,CreateBoard,-u,PlaceStone,-u,UpdateBoardInDir,-u,PrintBoard libflipko.a main.o
 *
 * The file's own definitions become weak, and -u pulls the library's in before them.
 */
#pragma weak CreateBoard
#pragma weak PlaceStone
#pragma weak UpdateBoardInDir
#pragma weak PrintBoard
