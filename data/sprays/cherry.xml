<!-- Cherry: long-pointed toothed leaves, and clusters of blossom along the twigs in spring. -->
<spray length="0.95" aspect="0.9" resolution="448" twig_color="#4a342e">
  <leaf name="leaf" outline="serrated" length="0.088" width="0.5" widest="0.52" point="1.5" teeth="20" tooth_depth="0.07"
        veins="9" stalk="0.25" color="#486828" stalk_color="#7a4e34"/>
  <leaf name="blossom" outline="blossom" length="0.038" stalk="1.1" color="#f4dde3" vein_color="#cf7690"
        stalk_color="#8a6a44" color_variation="0.07" translucency="0.8"/>
  <twig length="0.92" thickness="0.009" wander="9">
    <shoots spacing="0.13" start="0.08" end="0.75" angle="46" length="0.56" variation="0.4" length_curve="0:1 1:0.4"/>
    <shoots spacing="0.11" start="0.24" length="0.24"/>
    <scatter leaf="leaf" at_tip="3" spacing="0.04" angle="50" gap="0.5" fold="20" curl="35"/>
    <scatter leaf="blossom" per_node="8" at_tip="8" spacing="0.03" start="0.2" angle="85" angle_variation="65"
             around="0.45" tumble="25" gap="0.24" young="0" curl="0" fold="8" scale_variation="0.15"/>
  </twig>
</spray>
