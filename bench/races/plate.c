/* The plate format with recursion and one printf per move.  Usage: plate <CASES */
#include <stdio.h>

static void solve(int disks, int from, int via, int to) {
    if (disks == 0) return;
    solve(disks - 1, from, to, via);
    printf("   plate %d : from %d to %d\n", disks, from, to);
    solve(disks - 1, via, from, to);
}

int main(void) {
    int disks, from, via, to;
    for (int number = 1; scanf("%d %d %d %d", &disks, &from, &via, &to) == 4; number++) {
        printf("case %d :\n", number);
        solve(disks, from, via, to);
        putchar('\n');
    }
    return 0;
}
