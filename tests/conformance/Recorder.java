import java.awt.Shape;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.*;
import java.nio.file.*;
import java.util.*;
import processing.core.*;

/** Plays sketches on the real core, and prints each shape that reaches Java's own graphics. */
public class Recorder extends PApplet {
  public static class Main {
    public static void main(String[] args) throws Exception {
      List<String> script = Files.readAllLines(Path.of("script"));
      for (int i = 0; i < Integer.parseInt(args[0]); i++) {
        System.out.println("=====");
        ((Recorder) Class.forName("Sketch" + i).getConstructor().newInstance()).play(script);
      }
      System.exit(0);
    }
  }

  private void play(List<String> script) {
    size(100, 100);
    looping = true;
    preMethods = drawMethods = postMethods = mouseEventMethods = keyEventMethods = new RegisteredMethods();
    handleDraw();
    for (String line : script) {
      String[] words = line.split(" ");
      if (words[0].equals("frame")) {
        System.out.println("frame");
        handleDraw();
      } else if (words[0].startsWith("key")) {
        int id = words[0].equals("key-down") ? KeyEvent.KEY_PRESSED : KeyEvent.KEY_RELEASED;
        enqueueKeyEvent(new KeyEvent(this, id, 0, 0, parseInt(words[1]), (char) parseInt(words[2])));
      } else {
        boolean isDown = words[0].equals("mouse-down");
        sendMouse(isDown ? MouseEvent.MOUSE_MOVED : MouseEvent.MOUSE_DRAGGED, words);
        sendMouse(isDown ? MouseEvent.MOUSE_PRESSED : MouseEvent.MOUSE_RELEASED, words);
      }
    }
  }

  private void sendMouse(int id, String[] words) {
    int x = parseInt(words[1]), y = parseInt(words[2]);
    enqueueMouseEvent(new MouseEvent(this, id, 0, MouseEvent.BUTTON1_MASK, x, y, 1, false));
  }

  @Override public void size(int newWidth, int newHeight) {
    width = newWidth;
    height = newHeight;
    g = new Tracing();
    g.setParent(this);
    g.setSize(width, height);
    g.beginDraw();
  }

  private class Tracing extends PGraphicsJava2D {
    @Override protected void drawShape(Shape shape) { trace(shape, fill, stroke); }
    @Override protected void fillShape(Shape shape) { trace(shape, fill, false); }
    @Override protected void strokeShape(Shape shape) { trace(shape, false, stroke); }
    @Override public void backgroundImpl() { say("background " + hex(backgroundColor)); }
    @Override public void text(String text, float x, float y) { say("text " + hex(fillColor) + " " + text); }

    private void trace(Shape shape, boolean isFilled, boolean isStroked) {
      if (!isFilled && !isStroked) return;
      Path2D flat = new Path2D.Double();
      flat.append(shape.getPathIterator(g2.getTransform(), 0.001), false);
      Rectangle2D box = flat.getBounds2D();
      say("shape " + (isFilled ? hex(fillColor) : "-") + " " + (isStroked ? hex(strokeColor) : "-") + " "
          + box.getMinX() + " " + box.getMinY() + " " + box.getMaxX() + " " + box.getMaxY());
    }

    private void say(String line) {
      if (frameCount > 0) System.out.println(line);
    }
  }
}
