/* One of the exercises' functions, NAME, as a member of libflipko.a to itself. A linker takes it
 * only if nothing before the library defines NAME, and being weak it yields to what comes after.
 * The Makefile compiles this once for each function. Stable Rust can ask for neither.
 */
#ifdef IS_UpdateBoardInDir
void RENAMED(char own, char opnt, int r, int c, int r_step, int c_step, void *board);

__attribute__((weak)) void NAME(char own, char opnt, int r, int c, int r_step, int c_step,
                                void *board) {
    RENAMED(own, opnt, r, c, r_step, c_step, board);
}
#else
void RENAMED(void *board);

__attribute__((weak)) void NAME(void *board) { RENAMED(board); }
#endif
