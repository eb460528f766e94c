<!-- Beech: flat, zigzag sprays with two ranks of oval, straight-veined leaves. -->
<spray length="1.25" aspect="0.85" resolution="512" twig_color="#544238">
  <leaf outline="ovate" length="0.078" width="0.64" widest="0.46" point="0.95" teeth="7" tooth_depth="0.05" veins="8"
        stalk="0.1" color="#466b25" vein_color="#6d8c3c" color_variation="0.28" translucency="0.8"/>
  <twig length="0.95" thickness="0.009" wander="9">
    <shoots spacing="0.105" start="0.06" angle="50" length="0.54" variation="0.35" length_curve="0:1 0.5:0.66 1:0.22"/>
    <shoots spacing="0.075" start="0.2" angle="44" length="0.3" length_curve="0:1 1:0.4"/>
    <scatter spacing="0.028" angle="52" angle_variation="14" around="0.08" tumble="22" gap="0.42" fold="10"/>
  </twig>
</spray>
