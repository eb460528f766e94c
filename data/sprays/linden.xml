<!-- Linden: heart-shaped leaves in two ranks on zigzag twigs. -->
<spray length="0.8" twig_color="#5c4232">
  <leaf outline="serrated" length="0.072" width="0.98" widest="0.4" point="1.25" heart="0.7" teeth="20" tooth_depth="0.05"
        veins="5" stalk="0.45" color="#3f6326" translucency="0.8"/>
  <twig length="0.85" thickness="0.007" wander="14">
    <shoots spacing="0.068" start="0.1" angle="58" length="0.58"/>
    <shoots spacing="0.07" start="0.24" length="0.4"/>
    <scatter spacing="0.038" angle="58" tumble="28" gap="0.42" fold="8"/>
  </twig>
</spray>
