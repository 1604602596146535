// An opponent for a C# game, such as one in Unity or Godot: hand it your board, and get a cell.

using System;
using System.Runtime.InteropServices;

public sealed class Opponent : IDisposable {
  [StructLayout(LayoutKind.Sequential)]
  struct Position {
    public int Columns, Rows, K, Gravity, Exact, Turn;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 400)] public sbyte[] Cells;
  }

  [StructLayout(LayoutKind.Sequential)]
  struct Limits {
    public double Seconds;
    public ulong Nodes;
    public IntPtr ShouldStop, User;
  }

  [StructLayout(LayoutKind.Sequential)]
  struct Choice {
    public int Cell;
    [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 4)] public string Name;
    public int Proved;
  }

  [DllImport("oxo")] static extern IntPtr oxo_error_message();
  [DllImport("oxo")] static extern int oxo_solver_new(IntPtr options, out ulong solver);
  [DllImport("oxo")] static extern int oxo_solver_free(ulong solver);
  [DllImport("oxo")] static extern int oxo_read(
      string game, string text, string notation, int turn, out Position position);
  [DllImport("oxo")] static extern int oxo_choose(
      ulong solver, ref Position position, string level, ulong seed, ref Limits limits,
      out Choice choice);

  readonly ulong solver;
  Position position;

  public Opponent(string game) {
    Check(oxo_read(game, null, null, 0, out position));
    Check(oxo_solver_new(IntPtr.Zero, out solver));
  }

  // The board has 0, 1 for X and 2 for O, row by row from the top. Returns an index into it.
  public int Choose(sbyte[] board, string level, ulong seed) {
    board.CopyTo(position.Cells, 0);
    position.Turn = 0;
    var limits = new Limits { Seconds = 1 };
    Choice choice;
    Check(oxo_choose(solver, ref position, level, seed, ref limits, out choice));
    return choice.Cell;
  }

  public void Dispose() { oxo_solver_free(solver); }

  static void Check(int status) {
    if (status != 0) throw new ArgumentException(Marshal.PtrToStringAnsi(oxo_error_message()));
  }

  static void Main() {
    using (var opponent = new Opponent("tictactoe")) {
      sbyte[] board = { 1, 1, 0, 0, 2, 0, 0, 0, 0 };
      Console.WriteLine("O blocks cell " + opponent.Choose(board, "perfect", 0));
    }
  }
}
