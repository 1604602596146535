/* oxo's C interface: perfect play for tic-tac-toe, m,n,k games and Connect Four.
 *
 * The caller owns every struct, and nothing but a solver needs freeing. Text is UTF-8. A function
 * that returns a status checks its arguments, and changes no output unless it returns OXO_OK. Any
 * function may be called from any thread; calls on one solver take turns.
 */
#ifndef OXO_H
#define OXO_H

/* NOLINTBEGIN(modernize-use-using, performance-enum-size): this is C. */

#include <stddef.h>
#include <stdint.h>

#ifndef OXO_API
#define OXO_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Later releases may add errors. */
typedef int32_t oxo_status;
enum {
  OXO_OK = 0,
  OXO_FAILED = 1,           /* None of the below. */
  OXO_INVALID_ARGUMENT = 2, /* A null pointer, a freed solver, or a number out of range. */
  OXO_BAD_NOTATION = 3,
  OXO_NEEDS_COLUMNS0 = 4, /* The text seems to be in that notation, which was not given. */
  OXO_NEEDS_XY = 5,
  OXO_NEEDS_BY_COLUMN = 6,
  OXO_WRONG_SIZE = 7,
  OXO_ILLEGAL_MOVE = 8,
  OXO_IMPOSSIBLE_POSITION = 9,
  OXO_GAME_OVER = 10,
  OXO_UNSUPPORTED_GAME = 11,
  OXO_OUT_OF_MEMORY = 12,
  OXO_CANCELLED = 13,
  OXO_BAD_IMAGE = 14,   /* The bytes are not a whole picture in a format that is read. */
  OXO_NO_BOARD = 15,    /* The picture shows none, or one that is in doubt. */
  OXO_NEEDS_TURN = 16,  /* No order of moves leads to the discs, so the turn must be given. */
  OXO_NEEDS_BEGAN = 17, /* The sides are colours, and either could have begun. Give the turn. */
  OXO_NEEDS_GAME_NUMBER = 18 /* The file holds several games. oxo_ask can choose one. */
};

/* One line about this thread's latest error. It lasts until the thread's next one. */
OXO_API const char* oxo_error_message(void);

/* The same as {"error": ..., "code": ...}, where the message names any option of oxo_ask that would
 * help. It lasts until this thread next calls this. */
OXO_API const char* oxo_error_json(void);

OXO_API const char* oxo_version(void);

/* ---- Positions ---- */

enum { OXO_EMPTY = 0, OXO_X = 1, OXO_O = 2 };
enum { OXO_MAX_CELLS = 400, OXO_MAX_TEXT = 420 };
enum { OXO_RENJU = 2 }; /* As the value of `exact`, which is otherwise 0 or 1. */

/* Plain data: copy it, store it, or fill it in from a board of your own. */
typedef struct oxo_position {
  int32_t columns, rows, k, gravity, exact;
  int32_t turn;                /* OXO_X or OXO_O, or 0 to have it worked out. */
  int8_t cells[OXO_MAX_CELLS]; /* Row by row from the top left. */
} oxo_position;

typedef struct oxo_move {
  int32_t cell; /* Its index in `cells`. */
  char name[4]; /* "b2" */
} oxo_move;

typedef struct oxo_description {
  int32_t is_over;
  int32_t winner; /* OXO_X, OXO_O or 0. */
  int32_t move_count;
  oxo_move moves[OXO_MAX_CELLS]; /* The legal ones. */
  char game[32];                 /* "7,6,4,gravity" */
  char board[OXO_MAX_TEXT];      /* "xo./.x./..o" */
} oxo_description;

/* Reads `text` in any form that the command does; NULL is the empty board. `game` is "connect4",
 * "4,4,3" and so on, or NULL for tic-tac-toe or a saved game's own. `notation` is NULL, "columns0",
 * "xy" or "by-column". `turn` is as in a position. */
OXO_API oxo_status oxo_read(const char* game, const char* text, const char* notation, int32_t turn,
                            oxo_position* position);

/* Plays "b2", or the number of a cell or under gravity of a column, from "1". */
OXO_API oxo_status oxo_play(oxo_position* position, const char* move);

OXO_API oxo_status oxo_describe(const oxo_position* position, oxo_description* description);

/* The cells of the rows that won; none until then. `cells` has room for OXO_MAX_CELLS. */
OXO_API oxo_status oxo_winning_cells(const oxo_position* position, oxo_move* cells, int32_t* count);

/* Turns the position into the one that stands for all its mirror images. */
OXO_API oxo_status oxo_canonical(oxo_position* position);

/* ---- Searching ---- */

/* Never 0, and never used twice. */
typedef uint64_t oxo_solver;

/* Zeros are the defaults, and so is a null pointer in its place. */
typedef struct oxo_options {
  int32_t memory_mib; /* 256 */
  int32_t threads;    /* 1; OXO_EVERY_CORE for all. */
  int32_t no_book;
} oxo_options;
enum { OXO_EVERY_CORE = -1 };

typedef struct oxo_progress {
  void* user;
  uint64_t done; /* Nodes; for oxo_label, boards. */
} oxo_progress;

/* With neither seconds nor nodes, or with a null pointer in its place, a call has the time that the
 * command gives it: 2.5 s, but 15 s for a review, 60 s for a puzzle, and no limit to solve or
 * label. INFINITY seconds are no limit. A search that reaches a limit, or is stopped, succeeds with
 * what it knows by then. */
typedef struct oxo_limits {
  double seconds;
  uint64_t nodes;
  /* Called about ten times a second on the calling thread. Anything but 0 stops the search. */
  int32_t (*should_stop)(const oxo_progress* progress);
  void* user;
} oxo_limits;

/* For the side to move, or that plays the move. Anything but OXO_UNKNOWN is proved. */
enum { OXO_LOSS = -1, OXO_DRAW = 0, OXO_WIN = 1, OXO_UNKNOWN = -127, OXO_ILLEGAL = -128 };

typedef struct oxo_evaluation {
  int32_t value;
  int32_t plies; /* Both sides' moves to the end; -1 for a draw, or where it was not established. */
} oxo_evaluation;

/* A heuristic search's opinion of an unproved move. It may be wrong. */
typedef struct oxo_estimate {
  double score; /* The points that its side can expect, with 1 for a win and 0.5 for a draw. */
  int32_t line_length;
  oxo_move line[OXO_MAX_CELLS]; /* The move, and the play that the search expects. */
} oxo_estimate;
enum { OXO_MAX_ESTIMATES = 5 };

typedef struct oxo_analysis {
  oxo_evaluation evaluation;
  int32_t move_count, line_length;
  oxo_move moves[OXO_MAX_CELLS]; /* Best first. */
  oxo_evaluation evaluations[OXO_MAX_CELLS];
  oxo_move line[OXO_MAX_CELLS];
  int32_t estimate_count; /* 0 if the best move is proved. */
  oxo_estimate estimates[OXO_MAX_ESTIMATES];
} oxo_analysis;

typedef struct oxo_choice {
  oxo_move move;
  int32_t proved; /* The move is known to keep the position's value. */
} oxo_choice;

/* A solver remembers its work from call to call, until oxo_clear. Freeing it stops its search, and
 * fails the calls that wait for it. In the child of a fork it works on, and has forgotten its work
 * if another thread was using it. */
OXO_API oxo_status oxo_solver_new(const oxo_options* options, oxo_solver* solver);
OXO_API oxo_status oxo_solver_free(oxo_solver solver);
OXO_API oxo_status oxo_clear(oxo_solver solver);

/* Stops the search that another thread is running on `solver`, if there is one. */
OXO_API oxo_status oxo_cancel(oxo_solver solver);

/* With `weak` they find only values, which is faster. */
OXO_API oxo_status oxo_solve(oxo_solver solver, const oxo_position* position, int32_t weak,
                             const oxo_limits* limits, oxo_evaluation* evaluation);
OXO_API oxo_status oxo_analyze(oxo_solver solver, const oxo_position* position, int32_t weak,
                               const oxo_limits* limits, oxo_analysis* analysis);

/* `level` is "1" to "8", "easy", "medium", "hard", "perfect" or "testing". For varied play, vary
 * the seed. */
OXO_API oxo_status oxo_choose(oxo_solver solver, const oxo_position* position, const char* level,
                              uint64_t seed, const oxo_limits* limits, oxo_choice* choice);

/* Values every move of `count` boards, which X began. Each is a position's `cells` and no more,
 * where -1 is O too. A board has as many outputs as columns under gravity, and otherwise as cells.
 * Without `plies` it finds only values; with it, 0 is no distance. Threads share the boards and the
 * memory, and the limits hold for each move. If it is stopped, it fails with the outputs partly
 * written. */
OXO_API oxo_status oxo_label(const char* game, const int8_t* boards, size_t count,
                             const oxo_options* options, const oxo_limits* limits, int8_t* values,
                             int16_t* plies);

/* Boards of one game, each a position's `cells` and no more. */
typedef struct oxo_boards {
  const char* game;
  const int8_t* cells;
  const int8_t* turns; /* One a board, as in a position; or NULL if X began them all. */
  size_t count;
} oxo_boards;

/* oxo_label, for boards that either side may have begun. */
OXO_API oxo_status oxo_label_boards(const oxo_boards* boards, const oxo_options* options,
                                    const oxo_limits* limits, int8_t* values, int16_t* plies);

/* A move at `level` for each board, as an index into its labels; -1 where the game is over. Each
 * board has a seed of its own, made from `seed` and its place. */
OXO_API oxo_status oxo_choose_boards(const oxo_boards* boards, const char* level, uint64_t seed,
                                     const oxo_options* options, const oxo_limits* limits,
                                     int16_t* moves);

/* ---- Answers in JSON ----
 *
 * Each gives what the command of its name does with --json or --svg. The text lasts until this
 * thread next calls one of them. */

/* Any operation, with all its options: {"ask": "move", "game": "connect4", "level": 3}. `text` has
 * `size` bytes of the position, or for "see" of a picture's file. docs/c.md lists the operations.
 * `solver` may be 0 for one that hardly searches.
 */
OXO_API oxo_status oxo_ask(oxo_solver solver, const char* question, const char* text, size_t size,
                           const oxo_limits* limits, const char** json);

/* Why `move`, or if that is NULL a best move, has its value. */
OXO_API oxo_status oxo_explain(oxo_solver solver, const oxo_position* position, const char* move,
                               const oxo_limits* limits, const char** json);

/* The mistakes of a game, which is given as to oxo_read. */
OXO_API oxo_status oxo_review(oxo_solver solver, const char* game, const char* text,
                              const char* notation, int32_t turn, const oxo_limits* limits,
                              const char** json);

/* A win in `moves` with one solution. At a limit it fails with OXO_CANCELLED. */
OXO_API oxo_status oxo_puzzle(oxo_solver solver, const char* game, int32_t moves, uint64_t seed,
                              const oxo_limits* limits, const char** json);

/* Zeros are the defaults, and so is a null pointer in its place. */
typedef struct oxo_tree_options {
  int32_t alpha_beta, faster_wins, depth, step, levels, blank;
} oxo_tree_options;

OXO_API oxo_status oxo_tree_svg(const oxo_position* position, const oxo_tree_options* options,
                                const char** svg);

/* ---- Pictures ---- */

typedef struct oxo_reading {
  oxo_position position; /* What is drawn, legal or not. Its turn is 0 unless it is known. */
  double corners[8];     /* X and y of the cells' four corners, clockwise from the top left. */
  double confidence;
  char colours[2][8]; /* Of X's and O's discs, such as "red"; empty where there are none. */
  int32_t needs_turn; /* Either colour could have begun. */
} oxo_reading;

/* Reads the board in the bytes of a picture's file. `game` is NULL for whatever is found. `corners`
 * is NULL, or eight numbers that say where the cells of `game` are. `turn` is NULL, "x", "o", or a
 * colour of disc such as "red". Unless it is "x" or "o", X is the colour that began. */
OXO_API oxo_status oxo_see(const uint8_t* file, size_t size, const char* game,
                           const double* corners, const char* turn, oxo_reading* reading);

/* Follows one game through the frames of a camera or a screen. Like a solver, it is a number. */
typedef uint64_t oxo_follower;

/* `options` is NULL, or an object in JSON with any of game, turn, began, corners and box. */
OXO_API oxo_status oxo_follower_new(const char* options, oxo_follower* follower);
OXO_API oxo_status oxo_follower_free(oxo_follower follower);

/* Gives the line of `oxo follow` for the next frame, which lasts until this thread's next frame.
 * With a `width` and `height`, the bytes are RGB or RGBA pixels, in rows from the top with no
 * padding. With both 0, they are a picture's file. */
OXO_API oxo_status oxo_follow(oxo_follower follower, const uint8_t* frame, size_t size,
                              int32_t width, int32_t height, const char** json);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-use-using, performance-enum-size) */

#endif
