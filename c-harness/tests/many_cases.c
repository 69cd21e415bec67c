/* Mixes scanf and printf with the library: a count, then for each case a name, a board and a
 * move. */
#include <flipko.h>
#include <stdio.h>

int main(void) {
    int cases;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- > 0) {
        char name[64], cells[8][8];
        if (scanf("%63s", name) != 1) return 1;
        printf("%s: ", name);
        CreateBoard(cells);
        PlaceStone(cells);
        PrintBoard(cells);
    }
    printf("end%c", getchar());
    return 0;
}
