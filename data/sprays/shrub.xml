<!-- A privet-like shrub: small glossy leaves in opposite pairs on dense twigs. -->
<spray length="0.45" twig_color="#5a5040">
  <leaf outline="ovate" length="0.042" width="0.5" widest="0.48" point="0.85" veins="4" stalk="0.1" color="#3f6226"
        translucency="0.5"/>
  <twig thickness="0.005" wander="9">
    <shoots spacing="0.04" start="0.1" angle="48" length="0.6" bend="22"/>
    <shoots spacing="0.05" start="0.28" angle="45" length="0.42"/>
    <scatter per_node="2" at_tip="2" spacing="0.026" gap="0.4" fold="20" young="0.45"/>
  </twig>
</spray>
