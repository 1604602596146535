/* Usage: ask OPERATION GAME POSITION [LEVEL]. Prints what front_ends.spec.ts compares. */

#include <oxo.h>
#include <stdio.h>
#include <string.h>

static const char* const values[] = {"loss", "draw", "win"};

static oxo_status answer(oxo_solver solver, const char* ask, const char* game, const char* text,
                         const char* level) {
  static oxo_analysis analysis;
  oxo_position position;
  oxo_choice choice;
  const char* json = "";
  oxo_status status = oxo_read(game, text, NULL, 0, &position);
  if (status != OXO_OK) return status;
  if (strcmp(ask, "solve") == 0) {
    oxo_evaluation found;
    status = oxo_solve(solver, &position, 0, NULL, &found);
    if (status == OXO_OK) printf("{\"value\":\"%s\"}", values[found.value + 1]);
  } else if (strcmp(ask, "analyze") == 0) {
    status = oxo_analyze(solver, &position, 0, NULL, &analysis);
    for (int index = 0; status == OXO_OK && index < analysis.move_count; ++index) {
      printf("%s{\"move\":\"%s\",\"value\":\"%s\"}", index == 0 ? "{\"moves\":[" : ",",
             analysis.moves[index].name, values[analysis.evaluations[index].value + 1]);
    }
    json = "]}";
  } else if (strcmp(ask, "move") == 0) {
    status = oxo_choose(solver, &position, level, 7, NULL, &choice);
    if (status == OXO_OK) printf("{\"move\":\"%s\"}", choice.move.name);
  } else if (strcmp(ask, "explain") == 0) {
    status = oxo_explain(solver, &position, NULL, NULL, &json);
  } else if (strcmp(ask, "review") == 0) {
    status = oxo_review(solver, game, text, NULL, 0, NULL, &json);
  } else if (strcmp(ask, "puzzle") == 0) {
    status = oxo_puzzle(solver, game, 2, 7, NULL, &json);
  } else {
    status = oxo_tree_svg(&position, NULL, &json);
  }
  if (status == OXO_OK) fputs(json, stdout);
  return status;
}

int main(int count, char** words) {
  oxo_solver solver = 0;
  if (count < 4 || oxo_solver_new(NULL, &solver) != OXO_OK) return 1;
  if (answer(solver, words[1], words[2], words[3], words[4]) != OXO_OK) puts(oxo_error_json());
  return oxo_solver_free(solver);
}
