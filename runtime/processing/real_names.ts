/** The public names of `PApplet` in Processing 2 to 4, to tell a gap of ours from a misspelling. */
export const REAL_NAMES = new Set(`
ADD ALPHA ALT AMBIENT ARC ARGB ARGS_BGCOLOR ARGS_DISABLE_AWT ARGS_DISPLAY
ARGS_EDITOR_LOCATION ARGS_EXTERNAL ARGS_FULL_SCREEN ARGS_HIDE_STOP
ARGS_LOCATION ARGS_PRESENT ARGS_SKETCH_FOLDER ARGS_STOP_COLOR ARGS_UI_SCALE
ARGS_WINDOW_COLOR ARROW BACKSPACE BASELINE BEVEL BEZIER_VERTEX BICUBIC
BILINEAR BLEND BLUR BOTTOM BOX BREAK BURN CENTER CHATTER CHORD CLAMP CLOSE
CODED COMPLAINT CONTROL CORNER CORNERS CROSS CURVE_VERTEX CUSTOM DARKEST
DEFAULT_HEIGHT DEFAULT_WIDTH DEG_TO_RAD DELETE DIAMETER DIFFERENCE DILATE
DIRECTIONAL DISABLE_ASYNC_SAVEFRAME DISABLE_BUFFER_READING DISABLE_DEPTH_MASK
DISABLE_DEPTH_SORT DISABLE_DEPTH_TEST DISABLE_KEY_REPEAT DISABLE_NATIVE_FONTS
DISABLE_OPENGL_ERRORS DISABLE_OPTIMIZED_STROKE DISABLE_STROKE_PERSPECTIVE
DISABLE_STROKE_PURE DISABLE_TEXTURE_MIPMAPS DODGE DOWN DXF ELLIPSE
ENABLE_ASYNC_SAVEFRAME ENABLE_BUFFER_READING ENABLE_DEPTH_MASK
ENABLE_DEPTH_SORT ENABLE_DEPTH_TEST ENABLE_KEY_REPEAT ENABLE_NATIVE_FONTS
ENABLE_OPENGL_ERRORS ENABLE_OPTIMIZED_STROKE ENABLE_STROKE_PERSPECTIVE
ENABLE_STROKE_PURE ENABLE_TEXTURE_MIPMAPS ENTER EPSILON ERODE ESC EXCLUSION
EXTERNAL_MOVE EXTERNAL_STOP FX2D GIF GRAY GROUP HALF_PI HAND HARD_LIGHT
HINT_COUNT HSB IMAGE INVERT JAVA2D JPEG LANDSCAPE LEFT LIGHTEST LINE LINES
LINE_LOOP LINE_STRIP LINUX MACOS MACOSX MAX_FLOAT MAX_INT MIN_FLOAT MIN_INT
MITER MODEL MODELVIEW MOVE MULTIPLY NEAREST_NEIGHBOR NORMAL OPAQUE OPEN OPENGL
ORTHOGRAPHIC OTHER OVERLAY P2D P3D PATH PDF PERSPECTIVE PI PIE POINT POINTS
POLYGON PORTRAIT POSTERIZE PROBLEM PROJECT PROJECTION QUAD QUADRATIC_VERTEX
QUADS QUAD_BEZIER_VERTEX QUAD_STRIP QUARTER_PI RADIUS RAD_TO_DEG RECT REPEAT
REPLACE RETURN RGB RIGHT ROUND SCREEN SHAPE SHIFT SOFT_LIGHT SPAN SPHERE SPOT
SQUARE SUBTRACT SVG TAB TARGA TAU TEXT THIRD_PI THRESHOLD TIFF TOP
TRIANGLE TRIANGLES TRIANGLE_FAN TRIANGLE_STRIP TWO_PI UP VERTEX WAIT WEBGPU
WHITESPACE WINDOWS X Y Z abs acos alpha ambient ambientLight append
applyMatrix arc args arrayCopy arraycopy asin atan atan2 attrib attribColor
attribNormal attribPosition background beginCamera beginContour beginPGL
beginRaw beginRecord beginShape bezier bezierDetail bezierPoint bezierTangent
bezierVertex binary blend blendColor blendMode blue box brightness
calcSketchPath camera ceil checkAlpha checkExtension choice circle clear clip
color colorMode concat constrain copy cos createFont createGraphics
createImage createInput createInputRaw createOutput createPath
createPrimaryGraphics createReader createShape createWriter cursor curve
curveDetail curvePoint curveTangent curveTightness curveVertex dataFile
dataPath day debug degrees delay dequeueEvents desktopFile desktopPath destroy
die directionalLight disableAWT displayDensity displayHeight displayWidth
dispose dist dmouseX dmouseY draw edge ellipse ellipseMode emissive emouseX
emouseY endCamera endContour endPGL endRaw endRecord endShape exec exit
exitActual exitCalled exp expand fill filter finished firstMouse floor flush
focusGained focusLost focused frame frameCount frameMoved frameRate
frameRateLastNanos frustum fullScreen g get getExtension getGraphics getHeight
getMatrix getSurface getWidth green handleDraw handleKeyEvent handleMethods
handleMouseEvent height hex hideMenuBar hint hour hue image imageMode init
initSurface insertFrame insideDraw isLooping javaPlatform javaVersion
javaVersionName join key keyCode keyEvent keyPressed keyReleased
keyRepeatEnabled keyTyped launch lerp lerpColor lightFalloff lightSpecular
lights line link listFiles listPaths loadBytes loadFont loadImage
loadJSONArray loadJSONObject loadPixels loadShader loadShape loadStrings
loadTable loadXML log loop looping mag main makeGraphics map mask match
matchAll max method millis min minute modelX modelY modelZ month mouseButton
mouseClicked mouseDragged mouseEntered mouseEvent mouseExited mouseMoved
mousePressed mouseReleased mouseWheel mouseX mouseY nf nfc nfp nfs noClip
noCursor noFill noLights noLoop noSmooth noStroke noTexture noTint noise
noiseDetail noiseSeed norm normal online open orientation ortho paint param
parseBoolean parseByte parseChar parseFloat parseInt parseJSONArray
parseJSONObject parseXML pause perspective pixelDensity pixelHeight pixelWidth
pixels platform platformNames pmouseX pmouseY point pointLight pop popMatrix
popStyle postEvent postWindowMoved postWindowResized pow print printArray
printCamera printMatrix printProjection printStackTrace println push
pushMatrix pushStyle quad quadraticVertex radians random randomGaussian
randomSeed ratioLeft ratioScale ratioTop recorder rect rectMode red redraw
registerMethod repaint requestImage resetMatrix resetShader resume reverse
rheight rmouseX rmouseY rotate rotateX rotateY rotateZ round runSketch rwidth
saturation save saveBytes saveFile saveFrame saveJSONArray saveJSONObject
savePath saveStream saveStrings saveTable saveXML scale screen screenHeight
screenWidth screenX screenY screenZ second selectCallback selectFolder
selectInput selectOutput set setMatrix setSize setTitle settings setup shader
shape shapeMode shearX shearY shell shininess shorten showDepthWarning
showDepthWarningXYZ showMethodWarning showMissingWarning showSurface
showVariationWarning sin size sketchDisplay sketchFile sketchFullScreen
sketchHeight sketchOutputPath sketchOutputStream sketchPath sketchPixelDensity
sketchRenderer sketchSmooth sketchWidth sketchWindowColor smooth sort specular
sphere sphereDetail splice split splitTokens spotLight sq sqrt square start
startSurface stop str stroke strokeCap strokeJoin strokeWeight style subset
surface tan text textAlign textAscent textDescent textFont textLeading
textMode textSize textWidth texture textureMode textureWrap thread tint
translate triangle trim unbinary unhex unregisterMethod updatePixels urlDecode
urlEncode useNativeSelect vertex width windowMove windowMoved windowRatio
windowResizable windowResize windowResized windowTitle windowX windowY year
`.split(/\s+/));

/** Members of Java's own classes that are one slip from another, as `sinh` is from `sin`. */
export const CLOSE_NAMES = new Set(`
cbrt chars cosh first getBounds getLocation getSize intersect ints last lines
peek poll printf push rint setTime setTimeInMillis sinh tanh values xpoints ypoints
`.split(/\s+/));

/** The commonest members of `PApplet` that have no static form. */
export const NAMES_NEEDING_SKETCH: ReadonlySet<string> = new Set(
  `arc background beginShape color ellipse endShape fill frameCount frameRate height image key
  keyCode keyPressed line loadImage millis mouseButton mousePressed mouseX mouseY noFill noStroke
  noise pmouseX pmouseY point popMatrix pushMatrix quad random rect rotate scale stroke
  strokeWeight text textAlign textSize translate triangle vertex width`.split(
    /\s+/,
  ),
);
