<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="specimen.window.Counter">
  <implementation class="specimen.window.Counter"/>
  <service><provide interface="gomoku.api.ui.ViewProvider"/></service>
</scr:component>
