/* Two levels play Connect Four against each other. */

#include <oxo.h>
#include <stdio.h>
#include <stdlib.h>

static void check(oxo_status status) {
  if (status == OXO_OK) return;
  fprintf(stderr, "%s\n", oxo_error_message());
  exit(1);
}

int main(void) {
  const oxo_limits limits = {.nodes = 50000000};
  oxo_solver solver;
  oxo_position position;
  oxo_evaluation evaluation;
  oxo_description description;

  check(oxo_solver_new(NULL, &solver));
  check(oxo_read("connect4", "4455", NULL, 0, &position));
  check(oxo_solve(solver, &position, 0, &limits, &evaluation));
  if (evaluation.value == OXO_WIN) printf("X wins in %d plies:", (int)evaluation.plies);

  do {
    oxo_choice choice;
    const char* level = position.turn == OXO_X ? "perfect" : "medium";
    check(oxo_choose(solver, &position, level, 7, &limits, &choice));
    printf(" %s", choice.move.name);
    check(oxo_play(&position, choice.move.name));
    check(oxo_describe(&position, &description));
  } while (!description.is_over);

  printf("\n%s\n", description.board);
  return oxo_solver_free(solver);
}
