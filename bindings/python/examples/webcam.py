"""Follows a game under a webcam, and advises each move. It needs opencv-python."""

import cv2

import oxo

camera, follower, solver = cv2.VideoCapture(0), oxo.Follower(), oxo.Solver()
while (frame := camera.read()[1]) is not None:
    seen = follower.see(frame[..., ::-1])  # OpenCV's order is blue, green, red.
    if seen.position and (seen.moves or seen.begins_game):
        print(*seen.moves, seen.position)
        if seen.turn_known and not seen.position.is_over:
            print("Best:", solver.move(seen.position).move)
