/* The Go exercise.
 *
 *   c-harness/run c-harness/go.c < examples/go.txt
 */
#include <flipko.h>

int main(void) {
    char points[9][9];
    GoCreateBoard(points);
    GoReplay(points);
    if (flipko_last_error()) return 1;
    GoPrintBoard(points);
    return 0;
}
